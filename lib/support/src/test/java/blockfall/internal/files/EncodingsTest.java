package blockfall.internal.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "MS949, false"
  })
  void aTextIsTheSameHoweverItWasSaved(String charset, boolean marked) throws IOException {
    for (String text :
        List.of(
            "", "AB\nAB", "예제 입력 1\r\n1\r\n1 1 1", "x = 1 # 똠", "1 1 1\n".repeat(9000) + "// 끝")) {
      byte[] bytes =
          ((marked ? Character.toString(0xFEFF) : "") + text).getBytes(Charset.forName(charset));
      StringWriter read = new StringWriter();
      Encodings.reader(new ByteArrayInputStream(bytes)).transferTo(read);
      assertEquals(text, read.toString());
    }
  }
}
