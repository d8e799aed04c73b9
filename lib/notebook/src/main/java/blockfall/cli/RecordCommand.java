package blockfall.cli;

import blockfall.internal.problems.folder.FolderJudge;
import blockfall.internal.problems.folder.ProblemFolder;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Sandbox;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Makes the copy of a problem that goes into a students' bundle. */
@Command(name = "record", hidden = true, description = "Writes a problem's cases, and no program.")
final class RecordCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "PROBLEM")
  String problem;

  @Parameters(index = "1", paramLabel = "FOLDER")
  Path folder;

  @Override
  public Integer call() throws IOException {
    ByteArrayOutputStream zip = new ByteArrayOutputStream();
    try (ProcessRunner processes = new ProcessRunner(Sandbox.Level.WRITING)) {
      new FolderJudge(ProblemFolder.read(problem), processes).record(zip);
    }
    Files.write(Files.createDirectories(folder).resolve(ProblemFolder.RECORDED), zip.toByteArray());
    return 0;
  }
}
