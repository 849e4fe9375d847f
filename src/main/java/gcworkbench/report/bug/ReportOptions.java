package gcworkbench.report.bug;

import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.report.privacy.Redactor;
import java.util.List;

/**
 * What the user has decided about a bug report.
 *
 * @param includesProgram whether a program's own code goes in, and with it its names, arguments and output
 * @param expected what should have happened, in the user's words, or empty
 * @param actual what happened instead, or empty
 */
public record ReportOptions(Privacy privacy, boolean includesProgram, String expected, String actual) {
    /** What goes in with a program's code. */
    public static final List<PrivateItem> WITH_THE_PROGRAM =
            List.of(PrivateItem.PROGRAM_NAMES, PrivateItem.ARGUMENTS, PrivateItem.OUTPUT, PrivateItem.THREADS);

    public static final ReportOptions DEFAULT = new ReportOptions(Privacy.DEFAULT, false, "", "");

    Redactor redactor(boolean isProgram) {
        return Redactor.ofBugReport(includesProgram && isProgram ? privacy.including(WITH_THE_PROGRAM) : privacy);
    }
}
