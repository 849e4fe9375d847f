package gcworkbench.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.workload.Param;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantitiesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "256m",
                "256 MB",
                "256MiB",
                " 256 mib ",
                "256M",
                "0.25g",
                "0,25 GB",
                "262,144k",
                "268_435_456",
                "256\u00a0MB"
            })
    void sizesFollowTheJvm(String text) {
        assertThat(Quantities.size(text)).isEqualTo(256L << 20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"10000", "10,000", "10_000", " 10 000 ", "10'000", "1e4", "+10000", "10000.0", "10\u202f000"})
    void countsAreReadAsPeopleTypeThem(String text) {
        assertThat(Quantities.count(text)).isEqualTo(10_000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10.000|ambiguous",
                "1,00,0|ambiguous",
                "1,5|whole number",
                "10k|plain count",
                "ten|not a whole number",
                "99999999999999999999|too large"
            })
    void unclearCountsAreRefusedWithTheReason(String text, String reason) {
        assertThatThrownBy(() -> Quantities.count(text))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"90s|90000", "1m30s|90000", "1.5 min|90000", "500 ms|500", "0,5 s|500", "2h|7200000"})
    void timesHaveUnits(String text, long millis) {
        assertThat(Quantities.time(text).toMillis()).isEqualTo(millis);
    }

    @Test
    void aTimeWithoutAUnitIsRefused() {
        assertThatThrownBy(() -> Quantities.time("5")).hasMessageContaining("needs a unit");
    }

    @Test
    void inAListACommaSeparates() {
        Param<List<Long>> sizes = Param.sizes("sizes", "Sizes", List.of(), 1, Long.MAX_VALUE);
        assertThat(sizes.read("128,256, 8k")).containsExactly(128L, 256L, 8192L);
        assertThat(sizes.read("128,256, 512")).containsExactly(128L, 256L, 512L);
        assertThatThrownBy(() -> sizes.read("1,024")).hasMessageContaining("ambiguous");
    }

    @Property(seed = "1")
    void writtenValuesReadBackTheSame(
            @ForAll @LongRange(min = 0, max = 1L << 50) long bytes,
            @ForAll @DoubleRange(min = 0, max = 2000) @Scale(3) double number) {
        assertThat(Quantities.size(Quantities.sizeText(bytes))).isEqualTo(bytes);
        assertThat(Quantities.decimal(Quantities.decimalText(number))).isEqualTo(number);
    }
}
