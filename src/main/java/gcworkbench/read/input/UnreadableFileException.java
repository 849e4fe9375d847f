package gcworkbench.read.input;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file that is not what it should be. The message names the file and says what it is instead. */
public final class UnreadableFileException extends IOException {
    public UnreadableFileException(Path file, String reason) {
        super(file.getFileName() + " " + reason);
    }

    /** For a failure that an earlier one explains. */
    public UnreadableFileException(String sentence, UnreadableFileException consequence) {
        super(sentence + " " + consequence.getMessage(), consequence);
    }

    /** Any failure to read or write, as a sentence: the JDK's own messages often give only a path. */
    public static String explain(IOException failure) {
        if (failure instanceof FileSystemException problem && problem.getReason() == null) {
            String reason = failure instanceof NoSuchFileException
                    ? " does not exist."
                    : failure instanceof AccessDeniedException
                            ? ": permission denied."
                            : failure instanceof FileAlreadyExistsException ? " is in the way." : " cannot be used.";
            return problem.getFile() + reason;
        }
        String message =
                requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
        return message.endsWith(".") ? message : message + ".";
    }
}
