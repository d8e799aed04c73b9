"""The library after `mvn install`, as another project and another notebook find it."""

import re
import shutil
import subprocess
from pathlib import Path

from conftest import Kernel, called, on_one_core
from teacher import put

from common import notebooks

POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>user</artifactId><version>1</version>
  <properties><maven.compiler.release>17</maven.compiler.release></properties>
  <dependencies>{}</dependencies>
  <build><plugins>
    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
  </plugins></build>
</project>"""
PROGRAM = """public class User {
  public static void main(String[] arguments) {
    var rows = blockfall.experiment.RandomGames.seeded(1).run(9);
    var chart = blockfall.view.Chart.histogram(rows, "score");
    System.out.print(blockfall.view.Pictures.draw(chart).html());
  }
}"""


def test_installed_library_serves_a_project_and_a_notebook(tmp_path):
    # A repository of its own, which reads through to the user's, so that theirs gains no Blockfall.
    repository = tmp_path / "home/.m2/repository"
    maven = ["mvn", "-B", "-q", f"-Dmaven.repo.local={repository}"]
    maven += [f"-Dmaven.repo.local.tail={Path.home() / '.m2/repository'}"]
    # The compiled classes are copied, and packed again.
    built = shutil.ignore_patterns("*.jar", "test-*", "apidocs", "node_modules", ".*")
    shutil.copytree(notebooks.ROOT / "lib", tmp_path / "lib", ignore=built)
    shutil.copytree(notebooks.ROOT / ".mvn", tmp_path / ".mvn")
    shutil.copy(notebooks.ROOT / "NOTICE", tmp_path)
    install = [
        "-P!checks",
        "-Dmaven.main.skip",
        "-Dmaven.test.skip",
        "-Dmaven.javadoc.skip",
        "install",
    ]
    subprocess.run(maven + install, cwd=tmp_path / "lib", env=on_one_core(), check=True)
    installed = {jar.stem for jar in repository.glob("blockfall/blockfall/1.0.0/*.jar")}
    assert installed == {f"blockfall-1.0.0{kind}" for kind in ["", "-all", "-sources"]}
    rules = repository / "blockfall/blockfall-simulators/1.0.0/blockfall-simulators-1.0.0.jar"
    assert rules.stat().st_size < 200_000

    project = tmp_path / "elsewhere/project"
    manual = (notebooks.ROOT / "docs/library.md").read_text()
    put(project / "pom.xml", POM.format(re.search(r"(?s)```xml\n(.*?)```", manual)[1]))
    put(project / "src/main/java/User.java", PROGRAM)
    run = ["compile", "org.codehaus.mojo:exec-maven-plugin:3.6.2:java", "-Dexec.mainClass=User"]
    result = called(*maven, *run, "-Djava.awt.headless=true", cwd=project, env=on_one_core())
    assert "data:image/png" in result.stdout, result.stdout + result.stderr

    shutil.copy(notebooks.FOLDER / "setup.jsh", project)
    home = f"-Duser.home={tmp_path / 'home'}"
    with Kernel(project, plain=True, JAVA_TOOL_OPTIONS=home) as kernel:
        [output] = kernel.outputs("%load setup\nMonomino.empty()")
        assert "<img" in output["data"]["text/html"]
