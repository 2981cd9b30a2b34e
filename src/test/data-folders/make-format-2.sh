#!/usr/bin/env bash
# How the folders of 0.2.0 were made, and what they hold. It works with that version's jar only, which LOTE_JAR names. Run
# it from the project's root. It needs Python 3 for a price service and a supplier's link.
#
#   make-format-2.sh everything [NAME]    a little of all that 0.2.0 stores, under the version's name
#   make-format-2.sh suppliers [NAME]     products that have drifted from their rules, under that name plus "-suppliers"
set -euo pipefail

jar=$LOTE_JAR
lote() { java -Duser.language=en -jar "$jar" "$@"; }
scenario=$1
name=$(lote --version | cut -d' ' -f2)-$scenario
out=$PWD/src/test/data-folders/${2:-${name%-everything}}
work=$(mktemp -d)
export LOTE_DATA_DIR=$work/data
mkdir "$out" # a released folder is never made again
cp samples/{price-list.xlsx,bad-rows.csv,supplier-list.csv,supplier-list-week-2.csv} "$work"
head -n 401 samples/products.csv > "$work/long.csv"
cd "$work"

mkdir prices
echo '{"price": 7.25, "currency": "EUR"}' > prices/L1
python3 -m http.server --bind 127.0.0.1 48613 2> /dev/null > /dev/null &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT

sql() {
    local database
    database=$(echo "$LOTE_DATA_DIR"/lote-*.mv.db)
    java -cp "$jar" org.h2.tools.Shell -url "jdbc:h2:${database%.mv.db};REUSE_SPACE=FALSE" -user '' -password '' \
        -sql "$1" > /dev/null
}

# A limit on the size of files stops a command midway.
stop_midway() {
    local blocks
    blocks=$(($(stat -c %s "$LOTE_DATA_DIR"/lote-*.mv.db) / 1024 + 600))
    (ulimit -f "$blocks" && ! lote "$@")
}

# Jobs 1 to 17 are those of the folders of 0.1.0 (the smaller one has 1 to 7), so that one test can read them all. The
# history of make.sh has the commands that made those.
everything() {
    printf 'Artigo;Rótulo;Quanto;NCM\nA1;Pão de açúcar;1.234,50;1905\nA2;Caneca;9,90;6912\n' > may.csv
    printf 'Artigo;Rótulo;Quanto;NCM\nA1;Pão de açúcar;1.300,00;1905\nA2;Caneca;99,00;6912\n' > june.csv
    printf 'alpha,beta\nB1,Mug\n' > unclear.csv
    printf 'sku,name,price\nOLD,Old mug,5\nOLD2,Old cup,dunno\n' > old.csv
    printf 'sku,name,price,stock,Colour\nK1,Kettle,10,1,red\nK2,Knife,20,2,\nOLD,Old mug,6,,\n' > first.csv
    printf 'sku,price,stock,description,Colour\nK1,11,5,Boils,blue\nK2,22,6,,\nK3,33,7,,\n' > second.csv
    printf 'sku,stock\nK1,9\n' > third.csv
    printf 'sku,name\nL1,Lamp\nL2,Lid\n' > looked-up.csv
    printf 'sku,price,stock\nK2,200,8\nL1,dunno,3\n' > wild.csv
    awk -F, 'NR == 1 { print "sku,price" } NR > 1 && NR <= 301 { print $1 "," NR }' long.csv > cheap.csv
    awk -F, 'NR == 1 { print "sku,price,stock" } NR > 1 { print $1 "," NR + 1 ",4" }' long.csv > dearer.csv
    awk -F, 'NR == 1 { print "sku,cost,IPI" } NR > 1 { print $1 "," NR - 1 ",10" }' long.csv > costs.csv

    lote settings --keep-days 400
    lote sources add shop --preset woocommerce --url shop.example.com --secret-env SHOP_KEY
    lote sources add big --preset bigcommerce --url abc123 --secret-env SHOP_KEY
    lote sources add nuvem --preset nuvemshop --url 123456 --secret-env SHOP_KEY
    lote sources add tiny --preset tiny --secret-env SHOP_KEY
    lote sources add erp --url 'http://erp.example.com/prices/{sku}' --header 'X-Key: {secret}' --secret-env ERP_KEY \
        --allow-http
    lote import may.csv --map sku=Artigo --map name=Rótulo --map price=Quanto --on-success /dev/null/results # 1
    lote import june.csv --max-change 20 || [ $? = 3 ]                                                      # 2
    lote import bad-rows.csv || [ $? = 3 ]                                                                  # 3
    lote undo 3
    lote import price-list.xlsx --dry-run                                                                   # 4
    lote import unclear.csv || [ $? = 1 ]                                                                   # 5
    lote import may.csv --source shop --no-wait --delay 600                                                 # 6
    lote import long.csv --catalog outlet --batch-size 1 --no-wait                                          # 7
    stop_midway start 7
    lote pause 7

    # Import 8 is made 500 days old, so that the end of import 9 prunes it.
    lote import old.csv --catalog kitchen || [ $? = 3 ]                                                     # 8
    sql 'UPDATE jobs SET aged_from = aged_from - 500 * 86400000.0 WHERE id = 8; UPDATE store_state SET clock_trusted = clock_seen'
    lote import first.csv --catalog kitchen                                                                 # 9
    lote import second.csv --catalog kitchen                                                                # 10
    lote import third.csv --catalog kitchen                                                                 # 11
    lote undo 10 # leaves K1's stock alone
    lote import looked-up.csv --catalog kitchen --price-url 'http://127.0.0.1:48613/prices/{sku}' || [ $? = 3 ] # 12
    echo '{"price": 3.10, "currency": "EUR"}' > prices/L2
    lote retry 12                                                                                           # 13
    lote import wild.csv --catalog kitchen --max-change 30 || [ $? = 3 ]                                    # 14

    lote import cheap.csv --catalog depot                                                                   # 15
    lote import dearer.csv --catalog depot --batch-size 1                                                   # 16
    stop_midway undo 16
    lote pause 16
    lote import dearer.csv --catalog kitchen --dry-run --batch-size 1 --no-wait                             # 17
    stop_midway start 17

    lote shops add toy --kind demo --catalog loja
    lote pull toy                                                                                           # 18
    lote suppliers add alfa --catalog loja --match barcode --markup 50 --markup-rule '60;category=Chás' --ending 0.90 \
        --stock supplier --missing withdraw --link http://127.0.0.1:48613/supplier-list.csv --publish toy
    lote refresh alfa || [ $? = 3 ]                                                                         # 19, and 20 publishes
    lote edit CAF-002 --catalog loja --set price=77.70 --set extra:Shelf=B4                                 # 21 locks
    lote delete PRE-002 --catalog loja                                                                      # 22
    lote suppliers add-products alfa DM1192                                                                 # 23
    lote import supplier-list-week-2.csv --supplier alfa                                                    # 24 withdraws
    lote suppliers edit alfa --markup 55
    lote reprice alfa                                                                                       # 25
    lote edit UTE-004 --catalog loja --set price=999                                                        # 26
    lote publish toy || [ $? = 3 ]                                                                          # 27 holds that
    lote suppliers add beta --catalog annex --new add --markup 100 --currency USD --exchange USD=5 --map tax=IPI
    lote import costs.csv --supplier beta --batch-size 1 --no-wait                                          # 28
    stop_midway start 28
    lote pause 28

    catalogs='main outlet kitchen depot loja annex'
    reported='2 3 10 12 14 19 21 22 24 25 27'
}

# Writes a list of the demo shop's products. Each argument after the headers is a row.
list() { printf '%s\n' "${@:2}" > "$1"; }

suppliers() {
    local alfa='sku,cost,stock' beta='sku,cost,stock,IPI' link=http://127.0.0.1:48613/alfa.csv
    lote shops add toy --kind demo --catalog loja
    lote pull toy                                                                                       # 1

    # Two suppliers share CAF-001 and CAF-003.
    lote suppliers add alfa --catalog loja --markup 100 --markup-rule '50;category=Chás' --stock supplier \
        --missing withdraw --link $link --publish toy
    list alfa.csv $alfa CAF-001,20,10 CAF-002,40,10 CAF-003,15,10 CAF-004,12,10 CAF-005,22,10 CAF-006,11,10 \
        CHA-001,8,10 CHA-002,6,10 X-1,9,7
    lote refresh alfa || [ $? = 3 ]                                                                     # 2, and 3 publishes
    lote suppliers add beta --catalog loja --markup 100 --currency USD --exchange USD=5 --map tax=IPI --stock supplier \
        --missing keep
    list beta.csv $beta CAF-001,3,5,10 CAF-003,4,5,10 DOC-001,2,5,10 DOC-002,2,5,0
    lote import beta.csv --supplier beta                                                                # 4

    # A corrected tie leaves 7 in stock on MER-003.
    lote suppliers tie alfa X-1 MER-003                                                                 # 5
    lote suppliers tie alfa X-1 MER-005                                                                 # 6
    # A removed supplier leaves 9 on MER-001, and 4 too many on CHA-001.
    lote suppliers add gone --catalog loja --markup 100 --stock supplier
    list gone.csv sku,cost,stock,note MER-001,15,9,a CHA-001,9,4,b
    lote import gone.csv --supplier gone                                                                # 7
    lote suppliers remove gone

    # Three prices are held. One is accepted, one dismissed, and that of CAF-004 waits.
    list alfa.csv $alfa CAF-001,20,10 CAF-002,40,10 CAF-003,15,10 CAF-004,30,10 CAF-005,50,10 CAF-006,25,10 \
        CHA-001,8,10 CHA-002,6,10 X-1,9,7
    lote import alfa.csv --supplier alfa || [ $? = 3 ]                                                  # 8
    lote retry 8 --accept-changes --sku CAF-005                                                         # 9
    lote dismiss 8 --sku CAF-006
    lote edit CHA-002 --catalog loja --set price=9.50                                                   # 10 locks

    # In the shop, CAF-002 sells 3 and gets another price.
    lote publish toy --max-change 500 || [ $? = 3 ]                                                     # 11
    sed -i 's/^CAF-002.stock=.*/CAF-002.stock=7/; s/^CAF-002.price=.*/CAF-002.price=85.00/' "$LOTE_DATA_DIR/demo-shop.json"
    lote pull toy                                                                                       # 12

    list beta.csv $beta DOC-001,2.2,6,10
    lote import beta.csv --supplier beta                                                                # 13 keeps the rest
    list beta.csv $beta DOC-002,2.5,8,0
    lote import beta.csv --supplier beta                                                                # 14
    lote undo 14
    lote import beta.csv --supplier beta --dry-run                                                      # 15
    lote edit UTE-004 --catalog loja --set price=999                                                    # 16
    lote publish toy || [ $? = 3 ]                                                                      # 17 holds that
    lote suppliers edit beta --exchange USD=6 # and no reprice

    # Each of three suppliers leaves out 8 of 10 offers. That is accepted, dismissed, and left waiting.
    for supplier in yes no open; do
        { echo "sku,cost,stock,$supplier" && seq -f "$supplier-%g,10,3," 10; } > ten.csv
        head -n 3 ten.csv > two.csv
        lote suppliers add $supplier --catalog annex --new add --markup 100 --stock supplier --missing withdraw
        lote import ten.csv --supplier $supplier                                                        # 18, 20, 22
        lote import two.csv --supplier $supplier || [ $? = 3 ]                                          # 19, 21, 23
    done
    lote retry 19 --accept-changes                                                                      # 24
    lote dismiss 21

    # Products cost 1 to 400, then 1 more. The undo of that is paused, like the first list of another supplier.
    { echo sku,cost,stock,big && seq 400 | sed 's/.*/B&,&,2,/'; } > big.csv
    awk -F, 'NR == 1 { print } NR > 1 { print $1 "," $2 + 1 ",3," }' big.csv > bigger.csv
    sed 's/^B/S/; s/big/slow/' big.csv > slow.csv
    lote suppliers add big --catalog depot --new add --markup 100 --stock supplier --max-change 200
    lote import big.csv --supplier big                                                                  # 25
    lote import bigger.csv --supplier big --batch-size 1                                                # 26
    stop_midway undo 26
    lote pause 26
    lote suppliers add slow --catalog outlet --new add --markup 100 --stock supplier
    lote import slow.csv --supplier slow --batch-size 1 --no-wait                                       # 27
    stop_midway start 27
    lote pause 27

    mkdir inbox
    list inbox/dropped.csv sku,name,price W1,Whisk,4                                                    # 28
    java -jar "$jar" serve --watch inbox &
    until [ -s "$LOTE_DATA_DIR/moved-files.txt" ]; do sleep 1; done
    kill $! && wait $! || true
    sed -i "s|$work|/sheets|g" "$LOTE_DATA_DIR/moved-files.txt"
    printf '# What Lote has notified of\nheld shop 1 1' > "$LOTE_DATA_DIR/notified.txt" # only the window writes it

    catalogs='main loja annex depot outlet'
    reported='2 4 5 6 7 8 9 12 13 14 15 17 19 21 23 24'
}

"$scenario"

lote status --json > "$out/status.jsonl"
for catalog in $catalogs; do
    lote export --catalog "$catalog" --format jsonl > "$out/$catalog.jsonl"
done
for id in $reported; do
    lote problems "$id" --json > "$out/problems-$id.jsonl"
    lote changes "$id" --json > "$out/changes-$id.jsonl"
done
# An import remembers where its file was, and the temporary folder's name has no place in the repository.
sql "UPDATE jobs SET spec = REPLACE(spec, '$work', '/sheets')"
sql 'SHUTDOWN COMPACT' # it complains that the database has closed
mkdir "$out/data"
for kept in "$LOTE_DATA_DIR"/{lote-*.mv.db,commits*,files,settings.json,links.json,demo-shop.json,*.txt}; do
    [ ! -e "$kept" ] || cp -r "$kept" "$out/data"
done
lote backup "$out/backup.zip"
