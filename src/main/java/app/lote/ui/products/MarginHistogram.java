package app.lote.ui.products;

import app.lote.model.catalog.NumberRange;
import app.lote.model.catalog.ProductSummary;
import app.lote.text.Texts;
import java.util.Collections;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * How many of the products found have which margin. A bar is a toggle that filters by its band. They are one stop for Tab,
 * within which the arrow keys move and the space bar switches.
 */
final class MarginHistogram {
    private static final double TALLEST = 34;
    private static final double LOWEST = 3;

    private final Texts texts;
    private final ProductsViewModel model;
    private final ToggleGroup group = new ToggleGroup();
    private boolean following;

    MarginHistogram(Texts texts, ProductsViewModel model) {
        this.texts = texts;
        this.model = model;
    }

    void fill(HBox box) {
        List<ToggleButton> bars =
                ProductSummary.MARGIN_BANDS.stream().map(this::bar).toList();
        box.getChildren().setAll(bars);
        model.query().map(query -> query.filter().margin()).subscribe(range -> {
            int chosen = ProductSummary.MARGIN_BANDS.indexOf(range);
            following = true;
            group.selectToggle(chosen < 0 ? null : bars.get(chosen));
            following = false;
            bars.forEach(bar -> bar.setFocusTraversable(bar.equals(bars.get(Math.max(0, chosen)))));
            box.pseudoClassStateChanged(PseudoClass.getPseudoClass("filtering"), chosen >= 0);
        });
        group.selectedToggleProperty().subscribe((before, now) -> {
            if (!following) {
                model.filter(filter -> filter.withMargin(bandOf(now)));
            }
        });
    }

    private static NumberRange bandOf(@Nullable Toggle bar) {
        return bar == null ? NumberRange.ANY : (NumberRange) bar.getUserData();
    }

    private ToggleButton bar(NumberRange band) {
        int index = ProductSummary.MARGIN_BANDS.indexOf(band);
        Label count = new Label();
        Region block = new Region();
        block.getStyleClass().add("block");
        VBox column = new VBox(1, count, block);
        column.setAlignment(Pos.BOTTOM_CENTER);
        ToggleButton bar = new ToggleButton(label(band), column);
        bar.getStyleClass().setAll("margin-bar", index == 0 ? "loss" : "gain");
        bar.setContentDisplay(ContentDisplay.TOP);
        bar.setToggleGroup(group);
        bar.setUserData(band);
        bar.setPrefWidth(0);
        bar.setMinWidth(0);
        bar.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        column.prefWidthProperty().bind(bar.widthProperty().subtract(8));
        HBox.setHgrow(bar, Priority.ALWAYS);
        model.summary().map(ProductSummary::margins).subscribe(counts -> {
            int own = counts == null ? 0 : counts.get(index);
            count.setText(counts == null ? "" : texts.number(own));
            block.setMinHeight(own == 0 ? 1 : Math.max(LOWEST, TALLEST * own / Collections.max(counts)));
            bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("none"), own == 0);
            bar.setAccessibleText(texts.get("product.margins.bar", bar.getText(), own));
        });
        return bar;
    }

    private String label(NumberRange band) {
        if (band.from() == null) {
            return texts.get("product.loss");
        }
        return band.under() == null
                ? texts.get("product.margins.top", band.from())
                : texts.get("product.margins.band", band.from(), band.under());
    }
}
