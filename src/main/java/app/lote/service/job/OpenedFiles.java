package app.lote.service.job;

import app.lote.sheet.Sheets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The files that the user hands to the window, of which a saved e-mail may hold several lists. */
public record OpenedFiles(List<Path> files) {
    /** By their names alone, so it does not block. */
    public boolean hasMail() {
        return files.stream().anyMatch(OpenedFiles::isMail);
    }

    /** One file for each list. */
    public List<Path> lists() {
        return files.stream()
                .flatMap(file -> (isMail(file) ? Sheets.listsIn(file) : List.of(file)).stream())
                .toList();
    }

    private static boolean isMail(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".eml");
    }
}
