package gcworkbench.store.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * The content of an experiment's experiment.json: its variants, and the folders of the runs that they have had.
 *
 * @param search whether the variants are the attempts of a search for the smallest heap
 * @param answers what such a search found, a sentence for each set-up
 */
public record ExperimentIndex(
        String scenario, String started, int repeats, boolean search, List<String> answers, List<Variant> variants) {
    public static final String FILE = "experiment.json";

    /**
     * One set-up among those compared.
     *
     * @param refusal why it cannot be run, or empty
     */
    public record Variant(String label, String refusal, List<String> runs) {
        public Variant {
            requireNonNull(label);
            requireNonNull(refusal);
            runs = List.copyOf(runs);
            if (!runs.stream().allMatch(name -> name.matches("\\w[\\w-]*"))) {
                throw new IllegalArgumentException("a run outside the experiment's folder");
            }
        }
    }

    public ExperimentIndex {
        requireNonNull(scenario);
        started = Instant.parse(started).toString();
        answers = List.copyOf(answers);
        variants = List.copyOf(variants);
    }

    public String title() {
        return (search || !answers.isEmpty() ? "Smallest heap for " : "Compare ") + scenario;
    }

    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(FILE));
    }

    public static ExperimentIndex read(Path folder) throws IOException {
        return Json.read(Files.readString(folder.resolve(FILE)), folder, ExperimentIndex.class);
    }

    public void write(Path folder) throws IOException {
        Json.write(folder.resolve(FILE), this);
    }
}
