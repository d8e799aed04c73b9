package blockfall.internal.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Answers the questions of {@code lib/course} about Java. A question is a line: a word, and then
 * texts in Base64. The answer is a line: "answer", and then JSON.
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
      String[] words = line.split(" ", -1);
      List<String> texts = new ArrayList<>();
      for (int i = 1; i < words.length; i++) {
        texts.add(new String(Base64.getDecoder().decode(words[i]), UTF_8));
      }
      Object answer =
          words[0].equals("parse")
              ? Outline.of(texts)
              : Compiler.compile(texts.get(0), words[0].equals("run"));
      out.println("\nanswer " + json(answer));
    }
  }

  private static String json(Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> json(entry.getKey()) + ":" + json(entry.getValue()))
          .collect(joining(",", "{", "}"));
    } else if (value instanceof Collection<?> items) {
      return items.stream().map(Desk::json).collect(joining(",", "[", "]"));
    } else if (value instanceof String text) {
      return text.chars()
          .mapToObj(c -> "\\u" + Integer.toHexString(0x10000 + c).substring(1))
          .collect(joining("", "\"", "\""));
    }
    return value.toString();
  }
}
