package app.lote.model.origin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteFileTest {
    /** Each file is its name, a colon and its time. */
    @ParameterizedTest
    @CsvSource({
        "b:1 a:2, a",
        "week9:0 week10:0, week10",
        "p_2026-03-02:9 p_2026-03-09:1, p_2026-03-09",
        "p_20260309_b:1 p_20260309_a:2, p_20260309_a",
        "p_09-03-2026:1 p_02-04-2026:2, p_02-04-2026",
        "p_2026-03-09:1 p_new:2, p_new"
    })
    void theNewestIsToldByTheDateInItsNameOrElseByItsTime(String files, String newest) {
        List<RemoteFile> all = Stream.of(files.split(" "))
                .map(file -> new RemoteFile(file.split(":")[0], 1, Long.parseLong(file.split(":")[1])))
                .toList();

        assertThat(RemoteFile.newestFirst(all).get(0).name()).isEqualTo(newest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"preços", "preÃ§os", "precÌ§os"})
    void aNameIsReadInLatin1OrUtf8(String raw) {
        assertThat(new RemoteFile(raw, 1, 1).name()).isEqualTo("preços");
    }
}
