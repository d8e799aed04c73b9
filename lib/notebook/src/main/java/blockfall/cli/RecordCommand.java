package blockfall.cli;

import blockfall.internal.files.WholeFile;
import blockfall.internal.problems.folder.FolderJudge;
import blockfall.internal.problems.folder.ProblemFolder;
import blockfall.internal.run.ProcessRunner;
import blockfall.internal.run.Sandbox;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Makes the copy of a problem that goes into a students' bundle. */
@Command(name = "record", hidden = true, description = "Writes a problem's cases, and no program.")
final class RecordCommand implements Runnable {
  @Parameters(index = "0", paramLabel = "PROBLEM")
  String problem;

  @Parameters(index = "1", paramLabel = "FOLDER")
  Path folder;

  @Override
  public void run() {
    try (ProcessRunner processes = new ProcessRunner(Sandbox.Level.WRITING)) {
      FolderJudge judge = new FolderJudge(ProblemFolder.read(problem), processes);
      WholeFile.write(folder.resolve(ProblemFolder.RECORDED), judge::record);
    }
  }
}
