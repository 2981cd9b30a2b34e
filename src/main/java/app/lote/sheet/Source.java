package app.lote.sheet;

import static java.util.Objects.requireNonNull;

import app.lote.model.Layout;
import app.lote.model.SheetFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file, with all that it takes to get cells out of it.
 *
 * @param dialect null for a workbook
 */
record Source(Path file, SheetFormat format, @Nullable Dialect dialect) {
    static Source of(Path file, Layout layout) {
        String encoding = layout.encoding();
        Character separator = layout.separator();
        return new Source(
                file,
                layout.format(),
                encoding == null || separator == null ? null : new Dialect(Charset.forName(encoding), separator));
    }

    Grid open(Pulse pulse) throws IOException {
        return switch (format) {
            case CSV -> TextGrid.open(file, requireNonNull(dialect), pulse);
            case XLSX -> Opened.by(Archive.open(file, pulse), XlsxGrid::new);
            case ODS -> Opened.by(Archive.open(file, pulse), OdsGrid::new);
            case XLS -> Opened.by(XlsRecords.open(file, pulse), XlsGrid::new);
        };
    }

    List<String> visibleSheets(Pulse pulse) {
        List<String> names = new ArrayList<>();
        if (dialect != null) {
            return names;
        }
        try (Grid grid = open(pulse)) {
            for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
                if (tab.visible()) {
                    Limit.DEFINITIONS.check(names.size());
                    names.add(tab.name());
                }
            }
            return names;
        } catch (IOException e) {
            throw Damage.orDiskFault(e);
        }
    }
}
