package gcworkbench.store.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of an experiment's experiment.json: its variants, and the folders of the runs that they have had.
 *
 * @param search whether the variants are the attempts of a search for the smallest heap
 * @param answers what such a search found, a sentence for each set-up
 * @param answerParts the same as data; absent before version 1.1.0
 * @param advice whether the variants are remedies that were tried
 */
public record ExperimentIndex(
        String scenario,
        String started,
        int repeats,
        boolean search,
        List<String> answers,
        List<Variant> variants,
        @Nullable List<StoredAnswer> answerParts,
        double warmUpSeconds,
        boolean advice) {
    public static final String FILE = "experiment.json";

    /**
     * One set-up among those compared.
     *
     * @param refusal why it cannot be run, or empty
     */
    public record Variant(
            String label,
            String refusal,
            List<String> runs,
            @Nullable StoredLabel labelParts) {
        public Variant {
            requireNonNull(label);
            requireNonNull(refusal);
            runs = List.copyOf(runs);
            if (!runs.stream().allMatch(name -> name.matches("\\w[\\w-]*"))) {
                throw new IllegalArgumentException("a run outside the experiment's folder");
            }
        }
    }

    /** One thing that was varied, and its value. */
    public record StoredSetting(String kind, String name, String value) {
        public StoredSetting {
            requireNonNull(name);
            requireNonNull(value);
        }
    }

    /** What a label is made of. */
    public record StoredLabel(List<StoredSetting> settings, String suffix) {
        public StoredLabel {
            settings = List.copyOf(settings);
            requireNonNull(suffix);
        }
    }

    /** What an answer is made of. */
    public record StoredAnswer(StoredLabel subject, String sentence, boolean isFailure) {
        public StoredAnswer {
            requireNonNull(subject);
            requireNonNull(sentence);
        }
    }

    public ExperimentIndex {
        answerParts = answerParts == null ? null : List.copyOf(answerParts);
        warmUpSeconds = warmUpSeconds > 0 ? warmUpSeconds : 0;
        requireNonNull(scenario);
        started = Instant.parse(started).toString();
        answers = List.copyOf(answers);
        variants = List.copyOf(variants);
    }

    public String title() {
        return (advice ? "Try advice on " : search || !answers.isEmpty() ? "Smallest heap for " : "Compare ")
                + scenario;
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
