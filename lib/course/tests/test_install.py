"""The library after `mvn install`, as another project and another notebook find it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from conftest import Kernel

import notebooks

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
    built = shutil.ignore_patterns("target", "node_modules", ".*")
    shutil.copytree(notebooks.ROOT / "lib", tmp_path / "lib", ignore=built)
    shutil.copytree(notebooks.ROOT / ".mvn", tmp_path / ".mvn")
    shutil.copy(notebooks.ROOT / "NOTICE", tmp_path)
    install = ["-P!checks", "-Dmaven.test.skip", "-Dmaven.javadoc.skip", "install"]
    subprocess.run(maven + install, cwd=tmp_path / "lib", check=True)
    installed = {jar.stem for jar in repository.glob("blockfall/blockfall/1.0.0/*.jar")}
    assert installed == {f"blockfall-1.0.0{kind}" for kind in ["", "-all", "-sources"]}
    rules = repository / "blockfall/blockfall-simulators/1.0.0/blockfall-simulators-1.0.0.jar"
    assert rules.stat().st_size < 200_000

    project = tmp_path / "elsewhere/project"
    (project / "src/main/java").mkdir(parents=True)
    manual = (notebooks.ROOT / "docs/library.md").read_text()
    (project / "pom.xml").write_text(
        POM.format(re.search(r"```xml\n(.*?)```", manual, re.DOTALL)[1])
    )
    (project / "src/main/java/User.java").write_text(PROGRAM)
    run = ["compile", "org.codehaus.mojo:exec-maven-plugin:3.6.2:java", "-Dexec.mainClass=User"]
    run += ["-Djava.awt.headless=true"]
    result = subprocess.run(maven + run, cwd=project, capture_output=True, text=True, check=False)
    assert "data:image/png" in result.stdout, result.stdout + result.stderr

    shutil.copy(notebooks.FOLDER / "setup.jsh", project)
    home = {"JAVA_TOOL_OPTIONS": f"-Duser.home={tmp_path / 'home'}"}
    with Kernel(project, env=os.environ | home, plain=True) as kernel:
        [output] = kernel.outputs("%load setup\nMonomino.empty()")
        assert "<img" in output["data"]["text/html"]
