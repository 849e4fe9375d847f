package gcworkbench.jvm.dump;

import java.io.IOException;

/** A dump that could not be taken. Its message is for the user, and names no path. */
final class DumpRefusedException extends IOException {
    DumpRefusedException(String sentence) {
        super(sentence);
    }
}
