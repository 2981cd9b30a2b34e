package app.lote.ui.kit.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class SharedWidthsTest {
    @Test
    void columnsThatAppearOneByOneShareTheWidthByPreferenceWithinTheirLimits() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        List<Double> widths = FxToolkit.setupFixture(() -> {
            TableView<String> table = new TableView<>();
            table.getColumns()
                    .addAll(Stream.of(100, 300, 100)
                            .map(SharedWidthsTest::hiddenColumn)
                            .toList());
            table.getColumns().get(2).setMaxWidth(100);
            SharedWidths.applyTo(table);
            new Scene(table, 900, 300).getRoot().applyCss();
            table.layout();

            table.getColumns().forEach(column -> column.setVisible(true));
            table.layout();
            return table.getColumns().stream().map(TableColumn::getWidth).toList();
        });

        assertThat(widths.get(0)).isCloseTo(200, within(5.0));
        assertThat(widths.get(1)).isCloseTo(600, within(15.0));
        assertThat(widths.get(2)).isEqualTo(100);
    }

    private static TableColumn<String, String> hiddenColumn(int preferred) {
        TableColumn<String, String> column = new TableColumn<>();
        column.setPrefWidth(preferred);
        column.setVisible(false);
        return column;
    }
}
