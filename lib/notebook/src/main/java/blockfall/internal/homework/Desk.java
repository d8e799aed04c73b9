package blockfall.internal.homework;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/**
 * Answers the questions of {@code lib/course} about Java. A question is a line of JSON: a word, and
 * then texts. The answer is a line: "answer", and then JSON.
 */
final class Desk {
  private Desk() {}

  @SuppressWarnings("SystemOut")
  public static void main(String[] unused) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream out = System.out;
    System.setIn(InputStream.nullInputStream()); // for the code that is run
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      List<String> words = List.of(new Gson().fromJson(line, String[].class));
      Object answer =
          words.get(0).equals("parse")
              ? Outline.of(words.subList(1, words.size()))
              : Compiler.compile(words.get(1), words.get(0).equals("run"));
      out.println("\nanswer " + new Gson().toJson(answer));
    }
  }
}
