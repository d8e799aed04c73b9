package blockfall;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class PackagesTest {
  /** What each package may use besides itself and the JDK. Data flows one way, down this list. */
  private static final Map<String, String> ALLOWED =
      Map.of(
          "internal", "math3 asm bytebuddy",
          "grid", "internal",
          "internal.report", "grid",
          "monomino", "internal grid",
          "friends", "internal grid",
          "input", "internal grid monomino friends",
          "experiment", "internal grid monomino friends tablesaw",
          "check", "internal internal.report grid monomino friends input experiment tablesaw",
          "view", "internal internal.report grid monomino friends check tablesaw xchart",
          "cli", "internal grid monomino friends input experiment check tablesaw picocli");

  @Test
  void dependenciesPointOneWay() {
    Map<String, Set<String>> used = new TreeMap<>();
    for (JavaClass type :
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("blockfall")) {
      Set<String> names = used.computeIfAbsent(name(type), unused -> new TreeSet<>());
      type.getDirectDependenciesFromSelf()
          .forEach(link -> names.add(name(link.getTargetClass().getBaseComponentType())));
      names.removeAll(List.of("", name(type)));
    }
    Map<String, Set<String>> allowed = new TreeMap<>();
    ALLOWED.forEach((name, others) -> allowed.put(name, new TreeSet<>(List.of(others.split(" ")))));
    assertEquals(allowed, used);
  }

  private static String name(JavaClass type) {
    String name = type.getPackageName();
    return name.matches("javax?\\..*|org\\.jspecify.*")
        ? ""
        : name.replaceFirst("^blockfall\\.", "")
            .replaceFirst(".*(math3|asm|bytebuddy|tablesaw|xchart|picocli).*", "$1");
  }
}
