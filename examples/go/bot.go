// Play a hand against house bots, on a client generated from the server's spec.
//
//	uvx openapi-generator-cli@7.26.0 generate -c openapi-generator.yaml -i http://127.0.0.1:8000/openapi.yaml
//	go run . http://127.0.0.1:8000
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand"
	"net/http"
	"os"

	"bot/sheepshead"
)

// Your strategy goes here. Any entry of the list will do.
func choose(legal []sheepshead.Action) sheepshead.Action {
	return legal[rand.Intn(len(legal))]
}

func ok[Reply any](reply Reply, _ *http.Response, err error) Reply {
	if err != nil {
		log.Fatal(err)
	}
	return reply
}

func main() {
	url := "http://127.0.0.1:8000"
	if len(os.Args) > 1 {
		url = os.Args[1]
	}
	config := sheepshead.NewConfiguration()
	config.Servers[0].URL = url
	api, ctx := sheepshead.NewAPIClient(config), context.Background()
	me := ok(api.PlayersAPI.CreatePlayer(ctx).NewPlayer(sheepshead.NewPlayer{Name: "Go bot"}).Execute())
	ctx = context.WithValue(ctx, sheepshead.ContextAccessToken, me.Token)

	var settings sheepshead.NewTable
	settings.SetFillWith(sheepshead.BOTNAME_CLUB)
	settings.SetHandCount(1)
	settings.SetPaceMs(0)
	view := ok(api.TablesAPI.CreateTable(ctx).NewTable(settings).Execute())
	fmt.Printf("Playing at %s/tables/%s\n", url, view.Id)

	for view.Status != "finished" {
		if len(view.LegalActions) == 0 {
			view = ok(api.TablesAPI.GetTable(ctx, view.Id).Until("turn").Wait(30).Execute())
		} else {
			view = ok(api.TablesAPI.TakeAction(ctx, view.Id).Action(choose(view.LegalActions)).Execute())
		}
	}

	for _, event := range ok(api.EventsAPI.ListEvents(ctx, view.Id).Execute()).Events {
		if trick := event.TrickWonEvent; trick != nil {
			fmt.Printf("Seat %d takes %d points\n", trick.Seat, trick.Points)
		}
	}
	for _, seat := range ok(api.ScoresAPI.GetScoreSheet(ctx, view.Id).Execute()).Seats {
		fmt.Printf("%+4d %s\n", seat.Score, seat.GetName())
	}
	record := ok(api.ReplaysAPI.GetRecord(ctx, view.Id, 1).Execute())
	verdict := ok(api.ReplaysAPI.RefereeRecord(ctx).AnyRecord(sheepshead.AnyRecord{Record: record}).Execute())
	fmt.Println("The record's signature is", verdict.Signature.Status)
}
