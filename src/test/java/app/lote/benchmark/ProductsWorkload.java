package app.lote.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;

/**
 * What an owner does under Products. A step ends once other rows are shown with their number, which comes with the
 * histogram. A search includes the pause in which the window waits for more letters. It leaves the screen as it found it.
 */
record ProductsWorkload(TimedWindow window) {
    private static final String ALL = "1–100 of 100,000";
    private static final Pattern COUNTED = Pattern.compile("1–\\d+ of \\d");

    void run() {
        window.time("open Products", () -> window.press("Products"), () -> window.shows(ALL));
        step("sort by margin", () -> sortBy("Margin"));
        step("search by name", () -> window.type("search", "kettle oak"));
        step("search by a supplier's code", () -> window.type("search", LargeShop.suppliersCode(2, 54_322)));
        step("clear the search", () -> window.type("search", ""));
        step("click a bar", () -> window.press("20–30%"));
        step("clear the filter", () -> window.press("Clear all"));
        for (String[] choice : new String[][] {
            {"state", "On sale below cost"},
            {"state", "No supplier any more"},
            {"supplier", "Delta"},
            {"category", "Pans"}
        }) {
            step("filter: " + choice[1], () -> choose(choice[0], choice[1]));
            window.await(() -> window.press("Clear all"), () -> window.shows(ALL));
        }
        for (String column : List.of("Cost", "Supplier", "Code")) {
            step("sort by " + column.toLowerCase(Locale.ROOT), () -> sortBy(column));
        }
        window.time(
                "open a product", () -> table().getSelectionModel().select(1), () -> window.shows("Price and cost"));
        step("lock it, and see that", () -> window.press("Lock the price"));
        step("unlock it", () -> window.press("Unlock the price"));
        window.await(() -> table().getSelectionModel().clearSelection(), () -> !window.shows("Price and cost"));
        window.await(() -> window.press("Settings"), () -> !window.shows(ALL));
    }

    private void step(String name, Runnable action) {
        List<Object> before = new ArrayList<>();
        window.time(
                name,
                () -> {
                    before.addAll(table().getItems());
                    action.run();
                },
                () -> !table().getItems().equals(before) && isCounted());
    }

    /** Rows that fit one page are counted before the histogram is, so then the menu that changes them all has to say it. */
    private boolean isCounted() {
        int rows = table().getItems().size();
        return COUNTED.matcher(window.texts()).find()
                || window.node("changeAll", MenuButton.class)
                        .getText()
                        .equals(rows == 1 ? "Change it" : "Change all " + rows);
    }

    private TableView<?> table() {
        return window.node("products", TableView.class);
    }

    private void sortBy(String column) {
        window.node("sort", MenuButton.class).getItems().stream()
                .filter(item -> item.getText().equals(column))
                .findFirst()
                .orElseThrow()
                .fire();
    }

    private void choose(String id, String text) {
        ComboBox<?> box = window.node(id, ComboBox.class);
        select(box, text);
    }

    private static <T> void select(ComboBox<T> box, String text) {
        box.setValue(box.getItems().stream()
                .filter(item -> box.getConverter().toString(item).equals(text))
                .findFirst()
                .orElseThrow());
    }
}
