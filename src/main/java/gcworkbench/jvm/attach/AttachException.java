package gcworkbench.jvm.attach;

import java.io.IOException;

/** A JVM cannot be attached to, or has refused a command. The message is a sentence for the user. */
public final class AttachException extends IOException {
    public AttachException(String sentence) {
        super(sentence);
    }
}
