package app.lote.service.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.importing.ImportOptions;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PagePicture;
import app.lote.model.sheet.Preview;
import app.lote.sheet.Sheets;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.RememberedAnswers;
import app.lote.store.job.RememberedMends;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Shows a file before it is imported, with what Lote remembers about its headers. It changes nothing. */
public final class Previews {
    private final RememberedAnswers remembered;
    private final RememberedMends mends;

    Previews(Database database) {
        this.remembered = new RememberedAnswers(database);
        this.mends = new RememberedMends(database);
    }

    /** The first rows of a file as an import with these options would read them. */
    public Preview of(Path file, ImportOptions options) {
        Imports.requireFile(file);
        try {
            return Sheets.preview(
                    file,
                    options.reading(),
                    options.pricing().use(),
                    remembered.answersIn(options.catalog()),
                    headers -> mends.forFile(options.catalog(), null, headers));
        } catch (UncheckedIOException e) {
            throw Disk.cannotRead(file, requireNonNull(e.getCause()));
        }
    }

    /** One page of a PDF that has been previewed, so many pixels wide. */
    public PagePicture page(Path file, Layout layout, int page, int pixels) {
        Imports.requireFile(file);
        try {
            return Sheets.page(file, layout.namedPrices(), page, pixels);
        } catch (UncheckedIOException e) {
            throw Disk.cannotRead(file, requireNonNull(e.getCause()));
        }
    }

    /** Whether a sheet with these headers has been imported into that catalog as selling prices. */
    public boolean knows(String catalog, List<String> headers) {
        return remembered.knows(catalog, headers);
    }

    /** The limit on price changes that the last import with these headers had. */
    public Optional<BigDecimal> rememberedLimit(String catalog, List<String> headers) {
        return remembered.limitFor(catalog, headers);
    }
}
