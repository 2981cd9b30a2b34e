package app.lote.model.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowSampleTest {
    @ParameterizedTest
    @CsvSource({"2000, 2000, 90000", "2000, 1000, 40000", "1000, 1000, 40000", "2000, 150, 0"})
    void itVouchesForATenthOfTheFileLessThanItsShare(int checked, int fitting, int least) {
        List<SheetRow> rows = IntStream.range(0, checked)
                .mapToObj(number -> new SheetRow(0, number, null, List.of(), null, null, List.of()))
                .toList();

        assertThat(new RowSample(rows, 100_000).leastWith(row -> row.number() < fitting))
                .isEqualTo(least);
    }
}
