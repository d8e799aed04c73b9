package blockfall;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeededTablesTest {
  @Test
  void everySeedGivesTheGamesThatItGaveWhenReleased() throws IOException {
    List<String> now =
        SeededTables.settings().entrySet().stream()
            .map(setting -> SeededTables.line(setting.getKey(), setting.getValue()))
            .toList();
    assertEquals(
        String.join("\n", Files.readAllLines(Path.of("src/test/resources/seeded-tables.txt"))),
        String.join("\n", now));
  }
}
