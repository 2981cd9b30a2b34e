package app.lote.ui.sources;

import app.lote.ui.kit.controls.Bind;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;

final class RequestController {
    private final RequestForm form;

    @FXML
    private TextArea body;

    @FXML
    private TextArea headers;

    @FXML
    private CheckBox basic;

    @FXML
    private TextField items;

    @FXML
    private TextField sku;

    @FXML
    private TextField price;

    @FXML
    private TextField currency;

    @FXML
    private TextField scale;

    @FXML
    private TextArea rules;

    @FXML
    private TextField pageSize;

    @FXML
    private TextField perRequest;

    @FXML
    private TextField lookups;

    @FXML
    private TextField rate;

    @FXML
    private TextField timeout;

    @FXML
    private TextField secretEnv;

    RequestController(RequestForm form) {
        this.form = form;
    }

    @FXML
    void initialize() {
        body.textProperty().bindBidirectional(form.body);
        headers.textProperty().bindBidirectional(form.headers);
        basic.selectedProperty().bindBidirectional(form.basic);
        secretEnv.textProperty().bindBidirectional(form.secretEnv);
        items.textProperty().bindBidirectional(form.items);
        sku.textProperty().bindBidirectional(form.sku);
        price.textProperty().bindBidirectional(form.price);
        currency.textProperty().bindBidirectional(form.currency);
        scale.textProperty().bindBidirectional(form.scale);
        rules.textProperty().bindBidirectional(form.rules);
        pageSize.textProperty().bindBidirectional(form.pageSize);
        perRequest.textProperty().bindBidirectional(form.perRequest);
        lookups.textProperty().bindBidirectional(form.lookups);
        rate.textProperty().bindBidirectional(form.rate);
        timeout.textProperty().bindBidirectional(form.timeout);
        List.of(body, headers, rules).forEach(Bind::tabLeaves);
    }
}
