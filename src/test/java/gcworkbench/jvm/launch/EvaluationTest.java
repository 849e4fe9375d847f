package gcworkbench.jvm.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcworkbench.workload.Check;
import gcworkbench.workload.Results;
import org.junit.jupiter.api.Test;

class EvaluationTest {
    @Test
    void aBugInAnEvaluationFailsACheck() {
        Results results = new Results();
        Evaluation.evaluate(
                report -> {
                    throw new IllegalStateException();
                },
                results);
        assertThat(results.failedChecks())
                .extracting(Check::detail)
                .singleElement()
                .asString()
                .contains("IllegalStateException");
    }

    @Test
    void theIntervalOfAMeanIsStudents() {
        // The mean is 3, the standard error √0.5, and t for 4 degrees of freedom at 95% is 2.776.
        assertThat(Evaluation.studentsMargin(new double[] {1, 2, 3, 4, 5}, 0.95))
                .isCloseTo(2.776 * Math.sqrt(0.5), within(0.001));
    }
}
