package blockfall;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The design, within the modules. Maven holds the order of the modules themselves. */
class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("blockfall");

  @Test
  void packagesFormNoCycles() {
    slices().matching("blockfall.(**)").should().beFreeOfCycles().check(LIBRARY);
  }

  /** The engine of the judge knows no puzzle, and searching and running draw nothing. */
  @ParameterizedTest
  @CsvSource({
    "search|run|report|draw|chart, monomino|friends|input|experiment|problems|checking",
    "search|run, report|draw|chart"
  })
  void somePackagesDoNotKnowOthers(String lower, String higher) {
    assertNoUse(
        "blockfall\\.internal\\.(" + lower + ")\\..*", "blockfall.*\\.(" + higher + ")\\..*");
  }

  /** The fronts are called only from outside, and each tool has one home. */
  @ParameterizedTest
  @CsvSource({
    "blockfall\\.(check|view|cli)\\..*, check|view|cli",
    "picocli\\..*, cli",
    "java\\.lang\\.Process(Builder|Handle)?, internal.run",
    "com\\.sun\\.jna\\..*, internal.run",
    "net\\.bytebuddy\\..*, internal.kernel"
  })
  void someClassesAreUsedOnlyAtHome(String used, String home) {
    assertNoUse("blockfall\\.(?!(" + home + ")\\.).*", used);
  }

  private static void assertNoUse(String users, String used) {
    noClasses()
        .that()
        .haveNameMatching(users)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(used)
        .check(LIBRARY);
  }
}
