package gcworkbench.jvm;

import java.io.File;
import java.nio.file.Path;

/** A folder that both the workbench and another JVM can reach. A JVM in a container knows it by another path. */
public record SharedFolder(Path here, String inJvm) {
    public static SharedFolder of(Path folder) {
        return new SharedFolder(folder, folder.toAbsolutePath().toString());
    }

    /** The path to put in a command, without quotes. */
    public String pathInJvm(String fileName) {
        return inJvm + File.separator + fileName;
    }
}
