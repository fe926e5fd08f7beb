"""A club's own site, with Sheepshead as its referee. docs/apps.md says how to run it.

It keeps each member's player id, and no token: its app key speaks for all of them.
"""

import json
import sqlite3
from contextlib import closing
from uuid import uuid4

import httpx
from flask import Flask, abort, redirect, render_template, request, session
from standardwebhooks import Webhook, WebhookVerificationError

app = Flask(__name__)
app.config.update(SERVER="http://127.0.0.1:8000", DATABASE="club.db", PACE_MS=500)
app.config.update(SESSION_COOKIE_SAMESITE="Lax", MAX_CONTENT_LENGTH=65_536)
app.config.from_prefixed_env("CLUB", loads=str)

server = httpx.Client(base_url=app.config["SERVER"], headers={"X-App-Key": app.config["APP_KEY"]})
webhook = Webhook(app.config["WEBHOOK_SECRET"])


def ask(method, path, player_id=None, key=None, **request_terms):
    """Call Sheepshead as the app, or as one of its players."""
    headers = {"X-Player-Id": player_id, "Idempotency-Key": key}
    headers = {name: value for name, value in headers.items() if value}
    reply = server.request(method, f"/v1{path}", headers=headers, **request_terms)
    if reply.is_error:
        abort(reply.status_code, reply.json()["detail"])
    return reply.json()


def sql(statement, *values):
    with closing(sqlite3.connect(app.config["DATABASE"], timeout=10)) as database, database:
        database.row_factory = sqlite3.Row
        return database.execute(statement, values).fetchall()


def is_member(player_id):
    """Once a player is erased, the club should not keep their name either."""
    erased = server.get(f"/v1/players/{player_id}").status_code == 404
    if erased:
        sql("DELETE FROM members WHERE player_id = ?", player_id)
    return not erased


def me():
    return session.get("player_id") or abort(redirect("/"))


@app.get("/")
def home():
    once = uuid4()  # each form's Idempotency-Key, so that a double click does no harm
    if "player_id" not in session:
        return render_template("join.html", once=once)
    others = sql("SELECT * FROM members WHERE player_id != ?", me())
    if not is_member(me()):
        session.clear()
        return redirect("/")
    return render_template(
        "home.html",
        once=once,
        profile=ask("GET", f"/players/{me()}"),
        others=[each for each in others if is_member(each["player_id"])],
        news=sql("SELECT * FROM news WHERE player_id = ? ORDER BY seq DESC LIMIT 5", me()),
    )


@app.post("/members")
def join():
    """A real club has its own logins, and signs a member up when they first want to play."""
    player = ask("POST", "/players", key=request.form["once"], json={"name": request.form["name"]})
    sql("INSERT OR IGNORE INTO members VALUES (?, ?)", player["id"], player["name"])
    session["player_id"] = player["id"]
    return redirect("/")


@app.post("/tables")
def open_table():
    guests, once = request.form.getlist("guest"), request.form["once"]
    seats = [{"kind": "me"}, *[{"kind": "open"} for _ in guests]]
    settings = {"fill_with": "club", "hand_count": 1, "pace_ms": int(app.config["PACE_MS"])}
    table = ask("POST", "/tables", me(), once, json={"seats": seats, **settings})
    code = {"join_code": table["join_code"]}
    for guest in guests:
        ask("POST", f"/tables/{table['id']}/seats", guest, once, json=code)
    return redirect(f"/tables/{table['id']}")


@app.get("/tables/<id>")
def show_table(id):
    return render_template("table.html", view=ask("GET", f"/tables/{table_id(id)}", me()))


@app.post("/tables/<id>")
def act(id):
    action, seen = json.loads(request.form["action"]), {"version": request.form["version"]}
    ask("POST", f"/tables/{table_id(id)}/actions", me(), json=action, params=seen)
    return redirect(f"/tables/{id}")


def table_id(text):
    """The app's key can do much, so a visitor must never steer the path that it is sent to."""
    return text if text.isalnum() else abort(404)


@app.post("/webhook")
def hear():
    try:
        delivery = webhook.verify(request.get_data(), dict(request.headers))
    except (WebhookVerificationError, ValueError):
        abort(401)
    take(delivery["data"])
    return "", 204


def take(event):
    """An event can come twice, or late, and by both the webhook and the feed."""
    row = [event[name] for name in ("seq", "at", "type", "player_id", "table_id")]
    is_new = sql("INSERT OR IGNORE INTO news VALUES (?, ?, ?, ?, ?) RETURNING seq", *row)
    if is_new and event["type"] == "your_turn":
        # A real club would send a push message or an email.
        print(f"Your turn, {event['player_id']}: /tables/{event['table_id']}", flush=True)


def catch_up():
    """Read what came while the site was down, without waiting for the webhook's retries.

    Only the feed moves the bookmark, since webhooks come in no fixed order.
    """
    [[after]] = sql("SELECT coalesce(max(after), 0) FROM bookmark")
    while True:
        feed = ask("GET", "/app/events", params={"after": after})
        for event in feed["events"]:
            take(event)
        sql("REPLACE INTO bookmark (rowid, after) VALUES (1, ?)", after := feed["last_seq"])
        if not feed["events"]:
            return


sql("CREATE TABLE IF NOT EXISTS members (player_id PRIMARY KEY, name)")
sql("CREATE TABLE IF NOT EXISTS news (seq, at, type, player_id, table_id, UNIQUE (seq, at))")
sql("CREATE TABLE IF NOT EXISTS bookmark (after)")
catch_up()
