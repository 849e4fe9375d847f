package gcworkbench.report.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlainTableTest {
    @Test
    void aWideCellIsBrokenBetweenItsWords() {
        String table = PlainTable.of(List.of(
                List.of("", "a", "b"),
                List.of(
                        "Set-up",
                        "size=50 work=1 ratio=20 mutations=10 steps=200",
                        "-XX:MaxTenuringThresholdAndThenSomeMore=1")));

        assertThat(table.strip().lines())
                .containsExactly(
                        "a                         b",
                        "Set-up   size=50 work=1 ratio=20   -XX:MaxTenuringThresholdAndThenSomeMore=1",
                        "         mutations=10 steps=200");
    }
}
