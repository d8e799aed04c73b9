// Every notebook starts by loading this file. It finds the library, imports the names that the
// course uses, and teaches the kernel to draw them. To use Blockfall in another folder, see
// docs/library.md.

if (Runtime.version().major() < 17) {
    throw new IllegalStateException("Blockfall needs Java 17 or newer, and this kernel runs on Java "
        + Runtime.version().major() + ". Start JupyterLab with ./blockfall lab, which brings its own Java.");
}

getKernelInstance().addToClasspath(java.util.stream.Stream.of(
        System.getenv("BLOCKFALL_JAR"),
        "../lib/target/blockfall.jar",
        "lib/target/blockfall.jar",
        "blockfall.jar",
        // A notebook of the course must run on the course's own build, and not on an installed one.
        new File("../lib/pom.xml").exists() && new File("../blockfall").exists() ? null
            : System.getProperty("user.home") + "/.m2/repository/blockfall/blockfall/1.0.0/blockfall-1.0.0-all.jar")
    .filter(Objects::nonNull).map(File::new).filter(File::isFile).findFirst()
    .orElseThrow(() -> new IllegalStateException("The Blockfall library is not built yet. In the Blockfall folder,"
        + " run ./blockfall lab (or mvn package). Then restart this kernel and run this cell again."))
    .getAbsolutePath());

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.*;
import java.util.random.RandomGenerator;
import java.util.stream.*;

import tech.tablesaw.api.*;
import static tech.tablesaw.aggregate.AggregateFunctions.*;

import blockfall.check.*;
import blockfall.experiment.*;
import blockfall.friends.*;
import blockfall.grid.*;
import blockfall.input.*;
import blockfall.monomino.*;
import blockfall.view.*;
import static blockfall.check.Exercises.todo;
import static blockfall.view.Pictures.*;

for (Class<?> type : Notebook.connect(picture -> display(picture), (id, picture) -> updateDisplay(id, picture))) {
    getKernelInstance().getRenderer().createRegistration(type)
        .preferring("text/html").supporting("text/plain")
        .register((value, context) -> {
            Picture picture = Pictures.draw(value);
            context.getOutputContainer().putHTML(picture.html());
            context.getOutputContainer().putText(picture.toString());
        });
}
