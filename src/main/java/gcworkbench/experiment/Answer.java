package gcworkbench.experiment;

import gcworkbench.experiment.setup.Label;
import gcworkbench.experiment.setup.Setting;
import gcworkbench.store.format.ExperimentIndex;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an experiment found out about one set-up besides its figures, such as its smallest heap.
 *
 * @param isFailure whether the sentence says why nothing was found, and so may quote the program's output
 */
public record Answer(Label subject, String sentence, boolean isFailure) {
    private static final Pattern OLD_TEXT = Pattern.compile("(.*): (the smallest heap is [^:]*)");

    public String text() {
        return subject.settings().isEmpty() ? sentence : subject.text() + ": " + sentence;
    }

    Answer shownThrough(UnaryOperator<Setting> filter) {
        return new Answer(
                subject.map(filter),
                isFailure ? filter.apply(Setting.output(sentence)).value() : sentence,
                isFailure);
    }

    ExperimentIndex.StoredAnswer stored() {
        return new ExperimentIndex.StoredAnswer(subject.stored(), sentence, isFailure);
    }

    static List<Answer> read(ExperimentIndex index) {
        List<ExperimentIndex.StoredAnswer> parts = index.answerParts();
        return parts == null
                ? index.answers().stream().map(Answer::ofOldText).toList()
                : parts.stream()
                        .map(part -> new Answer(Label.read(part.subject(), ""), part.sentence(), part.isFailure()))
                        .toList();
    }

    /** Version 1.0.0 stored only the text. */
    private static Answer ofOldText(String text) {
        Matcher found = OLD_TEXT.matcher(text);
        return found.matches()
                ? new Answer(Label.read(null, found.group(1)), found.group(2), false)
                : new Answer(Label.NONE, text, true);
    }
}
