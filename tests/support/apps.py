"""An app's side of the HTTP API."""

from tests.support.players import Player, client, ok

APP_KEYS = {"club": "the-key-of-the-club-app-000", "other": "the-key-of-another-app-0000"}
APP_KEYS_SETTING = ",".join(f"{name}:{key}" for name, key in APP_KEYS.items())


class App:
    def __init__(self, url, name="club"):
        self.url, self.key, self.http = url, APP_KEYS[name], client(url)
        self.http.headers["X-App-Key"] = self.key

    def sign_up(self, name="Ann", **more):
        """A player for whom the app acts. Their `token` is kept, and not sent."""
        made = ok(self.http.post("/v1/players", json={"name": name, **more}), 201)
        player = self.acting_for(made["id"])
        player.name, player.token = made["name"], made["token"]
        return player

    def acting_for(self, player_id):
        player = Player.__new__(Player)
        player.id, player.http = player_id, client(self.url)
        player.http.headers.update({"X-App-Key": self.key, "X-Player-Id": player_id})
        return player

    def players(self, limit=1000):
        found, query = {}, {"limit": limit}
        while query.get("cursor", "first"):
            page = ok(self.http.get("/v1/app/players", params=query))
            found |= {each["id"]: each for each in page["players"]}
            query["cursor"] = page["next"]
        return found
