package gcworkbench.report.privacy;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cleans a JVM's crash report. It keeps the sections on the error, the stack, the heap, the collections and the system.
 * The others hold memory contents, paths, arguments and the environment, and go whatever the user has included.
 */
final class CrashReportLines {
    private static final Pattern PART = Pattern.compile("-{15} +([A-Z ]++)-{12,15}");
    private static final Pattern HEADING_OF_EVENTS = Pattern.compile(".{1,60} \\(\\d+ events\\):");
    private static final Pattern KEPT_SECTION = Pattern.compile(
            "#|Command Line:|Host:|Time:|Current thread|Stack:|Native frames|Java frames|siginfo|VM_Operation|VM state"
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

    private final Redactor redactor;
    private final String commandLine;
    private String section = "#";
    private boolean isKept = true;
    private boolean keepsEvents;
    private boolean followsBlank;
    private boolean isInEnvironment;
    private boolean isInSystemPart;
    private boolean isDebugBuild;

    /** {@code commandLine} is the cleaned one. */
    CrashReportLines(Redactor redactor, String commandLine) {
        this.redactor = redactor;
        this.commandLine = commandLine;
    }

    /** Empty if the line is left out. */
    Optional<String> clean(String line) {
        Matcher part = PART.matcher(line);
        boolean beginsSection = followsBlank && !line.isBlank();
        followsBlank = line.isBlank();
        if (part.matches()) {
            isInSystemPart = part.group(1).startsWith("S Y S");
            isInEnvironment = false;
            section = "";
            isKept = true;
            followsBlank = true;
            return Optional.of(line);
        } else if (!isInSystemPart) {
            enter(line, beginsSection);
        }
        if (!isKept) {
            return Optional.empty();
        } else if (section.startsWith("Command Line:") && !line.isBlank()) {
            return line.equals(section) ? Optional.of("Command Line: " + commandLine) : Optional.empty();
        }
        boolean isTextFlag = section.startsWith("[Global flags]")
                && !line.matches("\\[Global flags]|\\s*+(?:(?:bool|u?intx?|uint64_t|size_t|double) .*)?");
        return isTextFlag ? Optional.empty() : Optional.of(words(line));
    }

    private void enter(String line, boolean followsBlankLine) {
        // A variable's value may hold blank lines, and then anything.
        isInEnvironment |= line.startsWith("Environment Variables");
        boolean listsEvents = HEADING_OF_EVENTS.matcher(line).matches();
        if (listsEvents
                || followsBlankLine
                || isInEnvironment
                || line.startsWith("VM Arguments")
                || line.startsWith("Registers")) {
            section = line;
            isKept = !isInEnvironment
                    && (line.startsWith("Event: ")
                            ? keepsEvents
                            : KEPT_SECTION.matcher(line).lookingAt());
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
        if (!isInSystemPart && thread.find()) {
            return line.substring(0, thread.start(1))
                    + redactor.threadName(thread.group(1))
                    + line.substring(thread.end(1));
        }
        return line.contains("://") ? line : AbsolutePaths.hide(line, redactor.placeholders());
    }
}
