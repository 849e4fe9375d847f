package gcworkbench.report.privacy;

import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Recording;
import gcworkbench.model.gc.StoppedTime;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Origin;
import gcworkbench.model.run.RunInfo;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.model.setup.ShellWords;
import gcworkbench.units.BadValueException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the descriptions of one export, and keeps the list of what it has hidden. Used by one thread. */
public final class Redactor {
    private static final String HIDDEN_SENTENCE = "The details name a path or a private value, and are hidden.";

    /** Words with a slash that are no path. */
    private static final Pattern NO_PATH =
            Pattern.compile("(?:[\\w.%]*+/s|[\\d.,%]*+/[\\d.,%]*+|n/a|I/O|and/or|\\+/-)");

    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?:\\p{L}[\\w.-]*+|\\d++\\.\\d++\\.[\\d.]++|[\\p{XDigit}:]++]):\\d++");
    private static final Pattern QUOTED_OPTION = Pattern.compile("-(?:D|X|agent|javaagent).*");
    private static final String PUNCTUATION = "\"'`“”‘’()[].,;:?!";

    private final Placeholders placeholders;
    private final Options options;
    private final boolean isForReport;
    private final Set<String> programNames = new HashSet<>();
    private final Map<String, String> threadNames = new HashMap<>();

    private Redactor(Privacy privacy, boolean isForReport) {
        this.isForReport = isForReport;
        placeholders = new Placeholders(privacy);
        options = new Options(placeholders, isForReport);
    }

    /** For captions, summaries and tables, which show a program's name, and no command line. */
    static Redactor ofSummary(Privacy privacy) {
        return new Redactor(privacy, false);
    }

    public static Redactor ofBugReport(Privacy privacy) {
        return new Redactor(privacy, true);
    }

    /** Whether a placeholder stands in the text, so that it cannot be used as it is. */
    public static boolean hasPlaceholder(String text) {
        return Placeholders.standIn(text);
    }

    /** From now on, where it has met several values in one place, their placeholders are numbered. */
    Redactor numbering() {
        placeholders.startNumbering();
        return this;
    }

    /** The items that have been hidden so far, each with the first few of its values. */
    public Map<PrivateItem, List<String>> hidden() {
        return placeholders.hidden();
    }

    /** The private items that have been let through so far, since the user included them. */
    public List<PrivateItem> shown() {
        return placeholders.shown();
    }

    /** Where the variants differ in a hidden value, its placeholders are numbered, here and in all that follows. */
    public Comparison comparison(Comparison comparison) {
        comparison
                .variants()
                .forEach(variant -> variant.attempts().forEach(run -> run.spec().ifPresent(this::noteProgram)));
        // This first pass only finds the values that differ. Facts pass through it when they are asked for.
        Comparison first = comparison.shownThrough(this::setting);
        first.shared();
        first.differences();
        return comparison.shownThrough(numbering()::setting);
    }

    private void noteProgram(RunSpec spec) {
        spec.program().ifPresent(program -> programNames.add(program.mainName()));
    }

    Recording recording(Recording recording) {
        return recording.describedAs(info(recording.info()), this::sentence);
    }

    /** The user's name, comment and notes stay: they were written for whoever reads the run. */
    RunInfo info(RunInfo info) {
        info.launch().ifPresent(launch -> noteProgram(launch.spec()));
        Origin origin = info.origin() instanceof Origin.Launched launch
                ? launch(launch)
                : info.watch().map(this::watched).orElseGet(() -> imported(info.origin()));
        return new RunInfo(origin, info.ending().map(this::ending), info.annotations());
    }

    /** A remote JVM's title is its host. */
    private Origin watched(Origin.Watched jvm) {
        String title =
                jvm.pid().isEmpty() ? "Remote JVM" : options.hidesName(jvm.title()) ? Options.PROGRAM : jvm.title();
        return new Origin.Watched(title, jvm.pid(), jvm.started(), jvm.sampleSeconds());
    }

    private Origin imported(Origin origin) {
        String title = origin.title();
        return new Origin.Imported(
                title.contains("/") || title.contains("\\") ? placeholders.path("file", title) : title,
                origin instanceof Origin.Imported file ? file.format() : "");
    }

    private Origin launch(Origin.Launched launch) {
        RunSpec spec = launch.spec();
        // Summaries show neither the JDK's home, nor the working folder, nor the command: the user is not asked about
        // them.
        Redactor forUnseen = isForReport ? this : ofSummary(Privacy.DEFAULT);
        JvmSetup jvm = spec.jvm();
        Jdk jdk = jvm.jdk();
        RunSpec clean = new RunSpec(
                spec.scenario(),
                spec.preset(),
                spec.values(),
                spec.program()
                        .map(program -> new Program(
                                program(program.arguments()),
                                forUnseen.folder("working folder", program.workingFolder()))),
                new JvmSetup(
                        new Jdk(
                                forUnseen.folder("JDK", jdk.home()),
                                jdk.vendor(),
                                jdk.version(),
                                jdk.collectors(),
                                jdk.experimental(),
                                jdk.versionOutput()),
                        jvm.collector(),
                        jvm.heapBytes(),
                        flags(jvm.flags())),
                spec.speed(),
                spec.checkpoints(),
                spec.options(),
                spec.limitSeconds());
        return new Origin.Launched(
                clean,
                launch.labels(),
                isForReport ? command(launch.command(), spec) : List.of(),
                launch.started(),
                launch.system(),
                launch.ignoredVariables(),
                launch.digests());
    }

    private List<String> command(List<String> words, RunSpec spec) {
        List<String> clean = new ArrayList<>(List.of("java"));
        List<String> rest = words.subList(Math.min(1, words.size()), words.size());
        clean.addAll(spec.isProgram() ? options.program(rest) : options.scenario(rest));
        return clean;
    }

    private Ending ending(Ending ending) {
        return new Ending(
                ending.outcome(), sentence(ending.sentence()), output(ending.errorOutput()), ending.exitCode());
    }

    List<String> flags(List<String> flags) {
        return options.flags(flags);
    }

    /** What follows {@code java} on a command line. */
    List<String> program(List<String> arguments) {
        return options.program(arguments);
    }

    String folder(String place, String path) {
        return placeholders.path(place, path);
    }

    /** A sentence in the workbench's own words. It is hidden whole if it quotes a path, an address or a private option. */
    String sentence(String text) {
        List<String> words = words(text);
        if (!words.stream().allMatch(Redactor::isHarmlessWord) && placeholders.hides(PrivateItem.OUTPUT, "")) {
            return HIDDEN_SENTENCE;
        }
        // A sentence or a run's name begins with the program that it is about.
        String first = words.isEmpty() ? "" : words.get(0);
        return programNames.contains(first) && options.hidesName(first)
                ? text.replaceFirst(Pattern.quote(first), Options.PROGRAM)
                : text;
    }

    private static boolean isHarmlessWord(String word) {
        if (QUOTED_OPTION.matcher(word).matches()) {
            return ofSummary(Privacy.DEFAULT).options.option(word).equals(word);
        }
        boolean isPath = (word.contains("/") || word.contains("\\"))
                && !NO_PATH.matcher(word).matches();
        return !isPath && !HOST_AND_PORT.matcher(word).matches();
    }

    private static List<String> words(String text) {
        return Arrays.stream(text.split("\\s+"))
                .map(Redactor::withoutPunctuation)
                .toList();
    }

    private static String withoutPunctuation(String word) {
        int from = 0;
        int to = word.length();
        while (from < to && PUNCTUATION.indexOf(word.charAt(from)) >= 0) {
            from++;
        }
        while (to > from && PUNCTUATION.indexOf(word.charAt(to - 1)) >= 0) {
            to--;
        }
        return word.substring(from, to);
    }

    /** A part of a variant's label or set-up. */
    private Setting setting(Setting setting) {
        String value = setting.value();
        try {
            return setting.withValue(
                    switch (setting.kind()) {
                        case PLAIN, PARAMETER, HEAP -> value;
                        case JDK -> value.matches("[\\d.]*") ? value : folder("JDK", value);
                        case FLAGS -> ShellWords.join(flags(ShellWords.split(value)));
                        case PROGRAM -> ShellWords.join(program(ShellWords.split(value)));
                        case FOLDER -> folder(setting.name(), value);
                        case MESSAGE -> sentence(value);
                        case OUTPUT -> output(value);
                    });
        } catch (BadValueException e) {
            return setting.withValue(OutputLines.HIDDEN);
        }
    }

    /** What a JVM or a program printed. */
    String output(String text) {
        // Thread names go with the output here, so that a summary has one box fewer.
        String harmless = OutputLines.harmlessPart(text, name -> name.equals("main") ? name : OutputLines.HIDDEN);
        return harmless.equals(text) || !placeholders.hides(PrivateItem.OUTPUT, "") ? text : harmless;
    }

    /** A number for each thread. The start of the name stays where the figures depend on it. */
    String threadName(String name) {
        if (name.equals("main") || !placeholders.hides(PrivateItem.THREADS, name)) {
            return name;
        }
        Matcher known = StoppedTime.NON_APPLICATION_THREADS.matcher(name);
        String start = known.lookingAt() ? known.group().strip() + " " : "";
        return threadNames.computeIfAbsent(name, any -> start + "thread-" + (threadNames.size() + 1));
    }

    Placeholders placeholders() {
        return placeholders;
    }

    Options options() {
        return options;
    }
}
