package gcworkbench.cli.command;

/** The exit codes that the commands return. */
public final class ExitCode {
    public static final int OK = 0;
    public static final int FAILED = 1;
    public static final int WRONG_USAGE = 2;

    /** No exit code: the window is open, and the program goes on. */
    public static final int WINDOW_OPEN = -1;

    private ExitCode() {}
}
