package gcworkbench.units;

/** A value that cannot be used. The message is a sentence for the person who typed it. */
public final class BadValueException extends IllegalArgumentException {
    public BadValueException(String message) {
        super(message);
    }
}
