package gcworkbench.ui.start;

import gcworkbench.model.run.Ending;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.JvmSetup;
import gcworkbench.store.HistoryEntry;
import gcworkbench.store.format.ExperimentIndex;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Unit;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the history and the start page say about an entry. */
record EntryText(String name, String jvm, String state, String date) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    static EntryText of(HistoryEntry entry) {
        String date = DATE.format(entry.started().atZone(ZoneId.systemDefault()));
        if (entry instanceof HistoryEntry.Run run) {
            String title = run.info().origin().title();
            String name = run.info().annotations().name();
            return new EntryText(
                    name.isBlank() ? title : name + " (" + title + ")",
                    jvm(run),
                    run.info()
                            .ending()
                            .map(Ending::outcome)
                            .orElse(Outcome.RUNNING)
                            .id(),
                    date);
        } else if (entry instanceof HistoryEntry.Experiment experiment) {
            ExperimentIndex index = experiment.index();
            int runs = index.variants().stream()
                    .mapToInt(variant -> variant.runs().size())
                    .sum();
            return new EntryText(
                    index.title(),
                    Unit.counted(index.variants().size(), index.search() ? "heap size" : "variant"),
                    Unit.counted(runs, "run"),
                    date);
        }
        return new EntryText(String.valueOf(entry.folder().getFileName()), "", "unreadable", date);
    }

    private static String jvm(HistoryEntry.Run run) {
        Optional<JvmSetup> setUp =
                run.info().launch().map(launch -> launch.spec().jvm());
        return Stream.of(
                        setUp.map(jvm -> jvm.jdk().label())
                                .or(() -> run.jvm().version().map("JDK "::concat)),
                        setUp.flatMap(JvmSetup::chosenCollector)
                                .map(Collector::label)
                                .or(run.jvm()::collectorLabel))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" · "));
    }
}
