package app.lote.ui.preview;

import app.lote.model.sheet.PagePicture;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import java.util.Comparator;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A PDF's page beside the table that was read from it. */
final class PageController {
    private static final double ZOOM = 2.2;

    /** Above the first mark, for the header over it. */
    private static final double HEADROOM = 40;

    private final Texts texts;
    private final PreviewViewModel preview;
    private final PageViewModel model;

    @FXML
    private Node pageView;

    @FXML
    private Button previousPage;

    @FXML
    private Label pageNumber;

    @FXML
    private Button nextPage;

    @FXML
    private Button notRead;

    @FXML
    private ToggleButton zoom;

    @FXML
    private Label pageError;

    @FXML
    private ScrollPane scroll;

    @FXML
    private ImageView picture;

    @FXML
    private Pane marks;

    @FXML
    private Pane tagBand;

    @FXML
    private Pane tags;

    PageController(Texts texts, PreviewViewModel preview, PageViewModel model) {
        this.texts = texts;
        this.preview = preview;
        this.model = model;
    }

    @FXML
    void initialize() {
        ObservableValue<PagePicture> page = model.picture();
        Bind.shown(pageView, model.isPdf());
        Bind.line(pageError, model.error());
        pageNumber
                .textProperty()
                .bind(page.map(drawn -> texts.get("preview.page.number", drawn.page(), drawn.pages())));
        previousPage.disableProperty().bind(page.map(drawn -> drawn.page() == 1).orElse(true));
        nextPage.disableProperty()
                .bind(page.map(drawn -> drawn.page() == drawn.pages()).orElse(true));
        Bind.shown(notRead, page.map(drawn -> !drawn.unreadPages().isEmpty()).orElse(false));
        Bind.action(previousPage, () -> model.turnBy(-1));
        Bind.action(nextPage, () -> model.turnBy(1));
        Bind.action(notRead, model::turnToUnread);

        picture.imageProperty().bind(page.map(PageController::imageOf));
        picture.accessibleTextProperty().bind(page.map(drawn -> texts.get("preview.page.picture", drawn.page())));
        picture.fitWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.floor(scroll.getViewportBounds().getWidth() * (zoom.isSelected() ? ZOOM : 1)),
                        scroll.viewportBoundsProperty(),
                        zoom.selectedProperty()));
        List.of(page, preview.shownTable(), picture.fitWidthProperty())
                .forEach(cause -> cause.subscribe(any -> mark()));
        tags.translateXProperty().bind(scroll.viewportBoundsProperty().map(Bounds::getMinX));
        tagBand.layoutBoundsProperty()
                .subscribe(band -> tagBand.setClip(new Rectangle(band.getWidth(), band.getHeight())));
        picture.fitWidthProperty().subscribe(width -> model.fitTo(width.doubleValue()));
        page.map(PagePicture::page).subscribe(turned -> scrollToMarks(page.getValue()));
    }

    private static Image imageOf(PagePicture page) {
        WritableImage image = new WritableImage(page.width(), page.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        page.width(),
                        page.height(),
                        PixelFormat.getIntArgbInstance(),
                        page.pixels().duplicate(),
                        page.width());
        return image;
    }

    private void mark() {
        PagePicture page = model.picture().getValue();
        ShownTable shown = preview.shownTable().getValue();
        PageMarks.Marks found = page == null || shown == null
                ? PageMarks.Marks.NONE
                : new PageMarks(shown, preview::labelOf, texts).on(page, scaleOf(page));
        marks.getChildren().setAll(found.frames());
        tags.getChildren().setAll(found.tags());
        tagBand.setPrefHeight(found.heightOfTags());
    }

    /** To the first line that was not read, or else to the first table, which a letterhead may have pushed far down. */
    private void scrollToMarks(@Nullable PagePicture page) {
        if (page == null) {
            return;
        }
        double top = page.areas().stream()
                .min(Comparator.comparing((PagePicture.Area area) -> area.column() != PagePicture.Area.NOT_READ)
                        .thenComparing(PagePicture.Area::top))
                .map(area -> area.top() * scaleOf(page))
                .orElse(0.0);
        double view = scroll.getViewportBounds().getHeight();
        double hidden = picture.getLayoutBounds().getHeight() - view;
        scroll.setVvalue(hidden <= 0 || top + HEADROOM < view ? 0 : Math.min(1, (top - HEADROOM) / hidden));
    }

    private double scaleOf(PagePicture page) {
        return page.scale() * picture.getFitWidth() / page.width();
    }
}
