package app.lote.model.shop;

/** How many prices and stocks have changed in Lote, and are not in a shop yet. Held ones are among them, and a stock status counts as a stock. */
public record Backlog(int prices, int stocks) {
    public boolean isEmpty() {
        return prices + stocks == 0;
    }
}
