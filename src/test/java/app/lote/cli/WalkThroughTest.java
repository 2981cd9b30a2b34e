package app.lote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WalkThroughTest {
    /** A command, and its output up to the next command or the end of the block. */
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^\\$ lote (.*?)\n(.*?)(?=^\\$ |^```)");

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void eachCommandPrintsWhatThePageShows() throws IOException {
        FileUtils.copyDirectory(
                new File("samples"), lote.home.resolve("samples").toFile());
        String page = Files.readString(Path.of("docs/first-list.md"));

        assertThat(EXAMPLE.matcher(page).results().toList())
                .hasSizeGreaterThan(10)
                .allSatisfy(example -> {
                    Commands.Result result = Commands.run(lote, example.group(1));
                    List<String> shown = example.group(2)
                            .lines()
                            .filter(line -> !line.equals("…"))
                            .toList();
                    assertThat(result.status()).as(result.err()).isIn(ExitStatus.DONE, ExitStatus.ROWS_REJECTED);
                    assertThat((result.out() + result.err()).lines()).containsAll(shown);
                });
    }
}
