package app.lote.ui.preview;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PagePicture;
import app.lote.model.sheet.PageRow;
import app.lote.model.sheet.Preview;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Which page of a PDF is in view, and its picture. */
final class PageViewModel {
    /** Widths go by such steps, so that a window that is being resized does not draw its page at each pixel. */
    private static final int PIXEL_STEP = 200;

    private static final int MOST_PIXELS = 1600;

    private final ScreenContext context;
    private final PreviewViewModel preview;
    private final AsyncAction drawing;
    private final ObjectProperty<PagePicture> picture = new SimpleObjectProperty<>();
    private int wanted;
    private int pixels = PIXEL_STEP * 4;

    PageViewModel(ScreenContext context, PreviewViewModel preview) {
        this.context = context;
        this.preview = preview;
        drawing = context.asyncAction();
        preview.shownTable().subscribe(this::follow);
    }

    /** Null until a page of the file in view has been drawn. */
    ObservableValue<PagePicture> picture() {
        return picture;
    }

    ObservableValue<String> error() {
        return drawing.error();
    }

    ObservableValue<Boolean> isPdf() {
        return preview.shownTable().map(ShownTable::isOfPdf).orElse(false);
    }

    /** Twice as wide as it is shown suits a dense screen too. Any wider, and thin strokes get lost as it is shrunk. */
    void fitTo(double width) {
        int needed = Math.min(MOST_PIXELS, (int) Math.round(width * 2 / PIXEL_STEP) * PIXEL_STEP);
        if (needed > 0 && needed != pixels) {
            pixels = needed;
            draw();
        }
    }

    void turnBy(int pages) {
        show(Math.max(1, Math.min(wanted + pages, picture.get().pages())));
    }

    /** After the last such page comes the first again. */
    void turnToUnread() {
        List<Integer> pages = picture.get().unreadPages();
        show(pages.stream().filter(page -> page > wanted).findFirst().orElse(pages.get(0)));
    }

    void turnTo(Preview.@Nullable Row row) {
        if (row != null && wanted > 0) {
            show(PageRow.pageOf(row.read().number()));
        }
    }

    /** A correction reads the file again, and leaves the page where it is. */
    private void follow(@Nullable ShownTable before, @Nullable ShownTable now) {
        if (now == null || !now.isOfPdf()) {
            wanted = 0;
            picture.set(null);
        } else if (before == null || before.index() != now.index()) {
            show(PageRow.pageOf(now.table().rows().body()));
        }
    }

    private void show(int page) {
        if (page != wanted) {
            wanted = page;
            draw();
        }
    }

    private void draw() {
        if (wanted == 0) {
            return;
        }
        int page = wanted;
        int width = pixels;
        Path file = preview.file().file();
        Layout layout = preview.shownTable().getValue().preview().layout();
        drawing.latest(
                () -> context.lote().imports().previews().page(file, layout, page, width),
                drawn -> picture.set(wanted == 0 ? null : drawn));
    }
}
