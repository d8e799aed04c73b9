package blockfall;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import org.junit.jupiter.api.Test;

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

  @Test
  void searchingRunningReportingAndDrawingKnowNoPuzzle() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..internal.search",
            "..internal.run",
            "..internal.report",
            "..internal.draw",
            "..internal.chart")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..monomino",
            "..friends",
            "..input",
            "..experiment",
            "..problems..",
            "..checking",
            "..lessons")
        .check(LIBRARY);
  }

  @Test
  void searchingAndRunningReturnDataAndDrawNothing() {
    noClasses()
        .that()
        .resideInAnyPackage("..internal.search", "..internal.run")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal.report", "..internal.draw", "..internal.chart")
        .check(LIBRARY);
  }

  @Test
  void theFrontsAreCalledOnlyFromOutside() {
    noClasses()
        .that()
        .resideOutsideOfPackages("blockfall.check", "blockfall.view", "blockfall.cli")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("blockfall.check", "blockfall.view", "blockfall.cli")
        .check(LIBRARY);
  }

  @Test
  void eachToolHasOneHome() {
    Map.of(
            "picocli\\..*", "blockfall.cli",
            "java\\.lang\\.Process(Builder|Handle)?", "blockfall.internal.run",
            "com\\.sun\\.jna\\..*", "blockfall.internal.run",
            "net\\.bytebuddy\\..*", "blockfall.internal.kernel")
        .forEach(
            (tool, home) ->
                noClasses()
                    .that()
                    .resideOutsideOfPackage(home)
                    .should()
                    .dependOnClassesThat()
                    .haveNameMatching(tool)
                    .check(LIBRARY));
  }
}
