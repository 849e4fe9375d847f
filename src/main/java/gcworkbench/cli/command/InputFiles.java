package gcworkbench.cli.command;

import gcworkbench.store.format.ExperimentIndex;
import gcworkbench.store.run.RunFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;

/** Keeps a command from writing over what it reads. */
final class InputFiles {
    private InputFiles() {}

    /** Throws if any other argument names the target, or if the target is one of the files of a folder that is read. */
    static void refuseToOverwrite(ParseResult parsed, String option, Path target) throws IOException {
        if (!Files.exists(target)) {
            return;
        }
        for (ArgSpec argument : parsed.matchedArgs()) {
            if (argument.equals(parsed.matchedOption(option))) {
                continue;
            }
            for (String value : argument.stringValues()) {
                File input = new File(value);
                if (input.isFile() && Files.isSameFile(input.toPath(), target)) {
                    throw new IOException(target + " is the very file that is read.");
                } else if (input.isDirectory() && isReadFrom(input.toPath(), target)) {
                    throw new IOException(target + " is one of the files that are read from " + input + ".");
                }
            }
        }
    }

    private static boolean isReadFrom(Path folder, Path file) throws IOException {
        boolean isRunOrExperiment = Files.exists(folder.resolve(RunFiles.INFO)) || ExperimentIndex.isIn(folder);
        return isRunOrExperiment
                && file.toRealPath().startsWith(folder.toRealPath())
                && file.endsWith(RunFiles.SAMPLES);
    }
}
