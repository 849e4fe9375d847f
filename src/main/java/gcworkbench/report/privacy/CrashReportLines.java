package gcworkbench.report.privacy;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cleans a JVM's crash report. It keeps the sections on the error, the stack, the heap, the collections and the system.
 * The others hold memory contents, paths, arguments and the environment, and go whatever the user has included.
 */
final class CrashReportLines {
    private static final String SYSTEM_HEADING = "---------------  S Y S T E M";
    private static final Pattern PART = Pattern.compile("-{15} [A-Z ]++-{12,15}");
    private static final Pattern HEADING_OF_EVENTS = Pattern.compile(".{1,60} \\(\\d+ events\\):");
    private static final Pattern KEPT_SECTION =
            Pattern.compile("Host:|Time:|Current thread|Stack:|Native frames|Java frames|siginfo|VM_Operation|VM state"
                    + "|[hH]eap address|Compressed class space|Narrow klass|GC Precious Log|Heap:|Heap Regions|Card table"
                    + "|Marking Bits|Polling page|Metaspace:|Usage:|Virtual space|Chunk freelists|MaxMetaspaceSize|CodeHeap|CodeCache"
                    + "|GC Heap (?:Usage )?History|Metaspace Usage History|VM Operations \\(|ZGC |Z[A-Z]\\w+ |Shenandoah|Reserved region"
                    + "|Collection set|\\[Global flags]");
    private static final Pattern JAVA_FRAME = Pattern.compile("(?:# )?(?:[jJ] |A \\d)");
    private static final Pattern PUBLIC_FRAME =
            Pattern.compile("(?:# )?[jJA] ++(?:\\d++%?+ ++(?:c[12] ++|jvmci ++)?+)?+" + OutputLines.PUBLIC_CLASS);
    private static final Pattern NATIVE_FRAME =
            Pattern.compile("(?:# )?C +\\[(?!lib(?:c|pthread|java|jli|jvm|nio|net|zip)\\.)");
    private static final Pattern QUOTED = Pattern.compile("\"(.*)\"");

    /** These sections quote values, which may hold blank lines and then anything. Each reaches to the line that is given. */
    private static final Map<String, String> ENDS_OF_QUOTING_SECTIONS = Map.of(
            "Command Line:", "Host:", "VM Arguments:", "[Global flags]", "Environment Variables:", SYSTEM_HEADING);

    private final Redactor redactor;
    private final String commandLine;
    private String part = "";
    private String section = "";
    private String skipsUntil = "";
    private boolean isKept = true;
    private boolean keepsEvents;
    private boolean followsBlank;
    private boolean isDebugBuild;

    /** {@code commandLine} is the cleaned one. */
    CrashReportLines(Redactor redactor, String commandLine) {
        this.redactor = redactor;
        this.commandLine = commandLine;
    }

    /** Empty if the line is left out. */
    Optional<String> clean(String line) {
        if (!line.startsWith(skipsUntil) && !line.startsWith(SYSTEM_HEADING)) {
            return Optional.empty();
        }
        boolean beginsSection = (followsBlank || !skipsUntil.isEmpty()) && !line.isBlank();
        followsBlank = line.isBlank();
        skipsUntil = ENDS_OF_QUOTING_SECTIONS.getOrDefault(line.substring(0, line.indexOf(':') + 1), "");
        if (!skipsUntil.isEmpty()) {
            return Optional.of("Command Line: " + commandLine + "\n").filter(any -> line.startsWith("Command Line:"));
        } else if (PART.matcher(line).matches()) {
            part = line;
            section = "";
            isKept = true;
            followsBlank = true;
            return Optional.of(line);
        } else if (!part.isEmpty() && !part.startsWith(SYSTEM_HEADING)) {
            enter(line, beginsSection);
        }
        boolean isTextFlag = section.startsWith("[Global flags]")
                && !line.matches("\\[Global flags]|\\s*+(?:(?:bool|u?intx?|uint64_t|size_t|double) .*)?");
        return isKept && !isTextFlag ? Optional.of(words(line)) : Optional.empty();
    }

    private void enter(String line, boolean beginsSection) {
        boolean listsEvents = HEADING_OF_EVENTS.matcher(line).matches();
        if (listsEvents || beginsSection || line.startsWith("Registers")) {
            section = line;
            isKept = line.startsWith("Event: ")
                    ? keepsEvents
                    : KEPT_SECTION.matcher(line).lookingAt();
            keepsEvents = listsEvents ? isKept : keepsEvents;
        }
    }

    private String words(String line) {
        isDebugBuild |= line.startsWith("# Java VM:") && line.contains("debug");
        boolean isProgramsFrame = (JAVA_FRAME.matcher(line).lookingAt()
                        && !PUBLIC_FRAME.matcher(line).lookingAt())
                || NATIVE_FRAME.matcher(line).lookingAt();
        if (isProgramsFrame && redactor.options().hidesName("")) {
            return line.substring(0, line.startsWith("#") ? 4 : 2) + " " + Options.PROGRAM;
        } else if (isDebugBuild && (line.startsWith("Host:") || line.startsWith("uname:"))) {
            // A debug build puts the host's name here.
            return line.substring(0, line.indexOf(':') + 1) + " " + OutputLines.HIDDEN;
        } else if (line.startsWith("vm_info:")) {
            return line.replaceFirst(" by \"[^\"]*+\"", "");
        } else if (line.startsWith("#  fatal error: Saw ")) {
            return redactor.output(line);
        }
        Matcher thread = QUOTED.matcher(line);
        if (!part.startsWith(SYSTEM_HEADING) && thread.find()) {
            return line.substring(0, thread.start(1))
                    + redactor.threadName(thread.group(1))
                    + line.substring(thread.end(1));
        }
        return line.contains("://") ? line : AbsolutePaths.hide(line, redactor.placeholders());
    }
}
