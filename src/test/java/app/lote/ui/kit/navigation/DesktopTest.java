package app.lote.ui.kit.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.stage.FileChooser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesktopTest {
    @TempDir
    Path folder;

    private final List<String> offered = new ArrayList<>();

    private Optional<Path> save(String... typed) {
        Desktop desktop = new Desktop(null, url -> {}) {
            @Override
            File askWhereToSave(FileChooser chooser) {
                offered.add(chooser.getInitialFileName() + " "
                        + chooser.getExtensionFilters().get(0).getExtensions());
                return offered.size() > typed.length
                        ? null
                        : folder.resolve(typed[offered.size() - 1]).toFile();
            }
        };
        return desktop.chooseTarget("Export", "main.xlsx");
    }

    @ParameterizedTest
    @CsvSource({"prices, prices.xlsx", "prices 31.12, prices 31.12.xlsx", "prices.XLSX, prices.XLSX"})
    void aSavedFileHasAnExtension(String typed, String saved) {
        assertThat(save(typed)).contains(folder.resolve(saved));
    }

    @Test
    void aCompletedNameReplacesNoFileUnasked() throws IOException {
        Files.createFile(folder.resolve("prices.xlsx"));

        assertThat(save("prices")).isEmpty();
        assertThat(offered).containsExactly("main.xlsx [*.xlsx]", "prices.xlsx [*.xlsx]");
    }
}
