package gcworkbench.experiment;

import gcworkbench.analysis.figures.Figure;
import gcworkbench.analysis.figures.Figures;
import gcworkbench.analysis.figures.PausePercentile;
import gcworkbench.analysis.statistics.Histogram;
import gcworkbench.experiment.setup.Fact;
import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.SetUp;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.RunSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** What a comparison keeps of one run: its figures and its set-up, in a few KiB. The recording is read again if needed. */
public final class MeasuredRun {
    /** Reading the pauses' phases costs more than reading the run, so only so many repeats of a set-up give theirs. */
    private static final int REPEATS_WITH_PHASES = 50;

    /** Reads a recording again. */
    public interface Source {
        Recording read() throws IOException;
    }

    /** What a run has in common with its own copies, and with no other run. */
    record Fingerprint(Optional<Instant> started, TimeRange range, GcEvents.Totals pauses, int samples) {}

    private final Source source;
    private final Optional<Path> location;
    private final Fingerprint fingerprint;
    private final String name;
    private final String nameWithJdk;
    private final Setting.Kind nameKind;
    private final Optional<SetUp> setUp;
    private final Optional<RunSpec> spec;
    private final Map<Fact, Setting> facts;
    private final Optional<Outcome> outcome;
    private final Optional<Failure> failure;
    private final String workUnits;
    private final boolean speedLimited;
    private final double[] figures;
    private final Histogram pauses;
    private final Map<PauseParts.Part, Double> pauseParts;
    private SoftReference<Recording> recent = new SoftReference<>(null);

    private MeasuredRun(Recording recording, int repeat, double warmUpSeconds, Optional<Path> location, Source source)
            throws IOException {
        this.source = source;
        this.location = location;
        fingerprint = new Fingerprint(
                recording.info().origin().startedAt(),
                recording.range(),
                recording.gcEvents().pauseTotals(),
                recording.samples().size());
        name = RecordingNames.name(recording);
        nameWithJdk = RecordingNames.nameWithJdk(recording);
        nameKind = nameKind(recording);
        setUp = SetUp.of(recording);
        spec = recording.spec();
        facts = Fact.of(recording);
        outcome = recording.ending().map(Ending::outcome);
        failure = Failure.of(recording);
        workUnits = RecordingNames.workUnits(recording);
        TimeRange whole = recording.measuredRange();
        TimeRange range = new TimeRange(Math.min(whole.to(), whole.from() + warmUpSeconds), whole.to());
        speedLimited = recording.workload().isPaced(whole);
        figures = Figures.ALL.stream()
                .mapToDouble(figure -> {
                    // A program's unit of work is its whole run, of which no part can be left out.
                    if (warmUpSeconds == 0 || (figure.equals(Figures.WORK_RATE) && !recording.has(Data.WORK))) {
                        return figure.measured(recording);
                    }
                    return range.length() > 0 ? figure.of(recording, range) : Double.NaN;
                })
                .toArray();
        pauses = Histogram.of(PausePercentile.sortedPauses(recording, range));
        pauseParts = PauseParts.of(recording.gcEvents(), range, repeat < REPEATS_WITH_PHASES);
    }

    /**
     * The first {@code warmUpSeconds} of the measured phases are left out of the figures.
     *
     * @param repeat how many runs of the same set-up have been measured before
     */
    public static MeasuredRun of(Recording recording, int repeat, double warmUpSeconds, Path location, Source source)
            throws IOException {
        return new MeasuredRun(recording, repeat, warmUpSeconds, Optional.of(location), source);
    }

    /** For a recording that is in memory anyway, such as a tab's. */
    public static MeasuredRun of(Recording recording) {
        return of(recording, Optional.empty());
    }

    /** The same, where it is known what the recording was opened from. May read that file for its pauses' phases. */
    public static MeasuredRun of(Recording recording, Optional<Path> location) {
        try {
            return new MeasuredRun(recording, 0, 0, location, () -> recording);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** May read a file, and so is not for the Swing thread. */
    public synchronized Recording recording() throws IOException {
        Recording recording = recent.get();
        if (recording == null) {
            recording = source.read();
            recent = new SoftReference<>(recording);
        }
        return recording;
    }

    /** The folder or file that it can be opened from. */
    public Optional<Path> location() {
        return location;
    }

    Fingerprint fingerprint() {
        return fingerprint;
    }

    /** A name that the user did not choose could be a path; a remote JVM's is its host, which is private. */
    private static Setting.Kind nameKind(Recording recording) {
        if (!recording.annotations().name().isBlank()) {
            return Setting.Kind.PLAIN;
        }
        boolean isRemote =
                recording.info().watch().filter(jvm -> jvm.pid().isEmpty()).isPresent();
        return isRemote ? Setting.Kind.OUTPUT : Setting.Kind.MESSAGE;
    }

    public Label name(boolean withJdk) {
        return Label.NONE.with(new Setting(nameKind, "", withJdk ? nameWithJdk : name));
    }

    Optional<SetUp> setUp() {
        return setUp;
    }

    public Optional<RunSpec> spec() {
        return spec;
    }

    public Map<Fact, Setting> facts() {
        return facts;
    }

    /** Whether its JVM got far enough to tell about itself. */
    boolean hasStarted() {
        return spec.isEmpty() || fingerprint.samples() > 0;
    }

    public Optional<Outcome> outcome() {
        return outcome;
    }

    Optional<Failure> failure() {
        return failure;
    }

    public String workUnits() {
        return workUnits;
    }

    public boolean isSpeedLimited() {
        return speedLimited;
    }

    public double seconds() {
        return fingerprint.range().length();
    }

    /** NaN where the run cannot tell. */
    public double value(Figure figure) {
        return figures[Figures.ALL.indexOf(figure)];
    }

    /** NaN if it had no such pause, or did not log that phase. */
    public double value(PauseParts.Part part) {
        boolean hadNone = part.measure() == PauseParts.Measure.COUNT && !Double.isNaN(value(Figures.PAUSE_TOTAL));
        return pauseParts.getOrDefault(part, hadNone ? 0 : Double.NaN);
    }

    public Map<PauseParts.Part, Double> pauseParts() {
        return pauseParts;
    }

    /** In milliseconds. */
    public Histogram pauses() {
        return pauses;
    }
}
