package gcworkbench.ui.page;

/** Tells the user what went well, and what did not. */
public interface Messages {
    /** Shows for a few seconds in the status bar. */
    void showStatus(String message);

    /** Stays in view until it is dismissed. */
    void showError(String message);
}
