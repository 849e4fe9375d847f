package gcworkbench.ui.widgets;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works out in the background the answer to a question that keeps changing. At most one answer is being worked on, and
 * questions that were overtaken meanwhile are skipped. Used on the Swing thread only.
 *
 * @param <Q> the question, which is not answered again while it stays equal
 * @param <A> its answer
 */
public final class LatestResult<Q, A> {
    /** Runs off the Swing thread. */
    public interface Work<Q, A> {
        A answer(Q question) throws IOException;
    }

    private final Work<Q, A> work;
    private final Consumer<A> onAnswer;
    private final Consumer<String> onFailure;
    private @Nullable Q latest;
    private boolean working;

    public LatestResult(Work<Q, A> work, Consumer<A> onAnswer, Consumer<String> onFailure) {
        this.work = work;
        this.onAnswer = onAnswer;
        this.onFailure = onFailure;
    }

    public void ask(Q question) {
        if (!question.equals(latest)) {
            latest = question;
            if (!working) {
                start(question);
            }
        }
    }

    /** The next question is answered even if it is the last one again. */
    public void forget() {
        latest = null;
    }

    private void start(Q question) {
        working = true;
        Background.run(
                () -> work.answer(question),
                answer -> finish(question, () -> onAnswer.accept(answer)),
                failure -> finish(question, () -> onFailure.accept(failure)));
    }

    private void finish(Q question, Runnable show) {
        working = false;
        if (latest != null && !latest.equals(question)) {
            start(latest);
        }
        if (latest != null) {
            show.run();
        }
    }
}
