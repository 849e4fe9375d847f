package gcworkbench.report.privacy;

/** Something that is hidden unless the user includes it. Dialogs offer a box for each. */
public record PrivateItem(String label) {
    public static final PrivateItem ARGUMENTS = new PrivateItem("The program's arguments");
    public static final PrivateItem FOLDERS = new PrivateItem("Folders");
    public static final PrivateItem OUTPUT = new PrivateItem("Output and error messages");
    public static final PrivateItem THREADS = new PrivateItem("Thread names");
    /** Only a bug report hides these. */
    public static final PrivateItem PROGRAM_NAMES = new PrivateItem("The names of the program's files and classes");

    /** The value of one option or property, such as {@code -Ddb.password}. */
    static PrivateItem valueOf(String option) {
        return new PrivateItem("The value of " + option);
    }
}
