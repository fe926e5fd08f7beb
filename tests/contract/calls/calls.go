// The documented calls that the example does not make. Arguments: the server, and an app's key.
package main

import (
	"context"
	"errors"
	"net/http"
	"os"
	"reflect"
	"strings"

	"bot/sheepshead"
)

func ok[Reply any](reply Reply, _ *http.Response, err error) Reply {
	if err != nil {
		panic(err)
	}
	return reply
}

func check(holds bool) {
	if !holds {
		panic("the check failed")
	}
}

func main() {
	config := sheepshead.NewConfiguration()
	config.Servers[0].URL = os.Args[1]
	api, ctx := sheepshead.NewAPIClient(config), context.Background()
	ann := ok(api.PlayersAPI.CreatePlayer(ctx).XAppKey(os.Args[2]).NewPlayer(sheepshead.NewPlayer{Name: "Ann"}).Execute())
	keys := map[string]sheepshead.APIKey{"appKey": {Key: os.Args[2]}, "appPlayer": {Key: ann.Id}}
	ctx = context.WithValue(ctx, sheepshead.ContextAPIKeys, keys)

	chosen := sheepshead.RulesRequest{Preset: sheepshead.PRESET_CALLED_ACE.Ptr()}
	chosen.SetNoPick("leaster")
	settings := sheepshead.NewTable{
		Rules: &sheepshead.AnyRules{RulesRequest: &chosen},
		Seats: []sheepshead.SeatRequest{
			{MySeat: sheepshead.NewMySeatWithDefaults()},
			{BotSeat: sheepshead.NewBotSeatWithDefaults()},
		},
	}
	settings.SetFillWith(sheepshead.BOTNAME_RANDOM)
	settings.SetHandCount(1)
	settings.SetPaceMs(0)
	view := ok(api.TablesAPI.CreateTable(ctx).NewTable(settings).Execute())
	check(view.Seats[0].GetPlayerId() == ann.Id)
	id := view.Id
	turn, act := api.TablesAPI.GetTable(ctx, id).Until("turn").Wait(30), api.TablesAPI.TakeAction(ctx, id)

	view = ok(turn.Execute())
	queen := sheepshead.Action{PlayAction: sheepshead.NewPlayAction("play", "QC")}
	_, _, err := act.Action(queen).Version(view.Version + 1000).Execute()
	var refusal *sheepshead.GenericOpenAPIError
	check(errors.As(err, &refusal) && refusal.Model().(sheepshead.Problem).Code == "stale_version")
	ok(act.Action(ok(api.AnalysisAPI.AskCoach(ctx, id).Execute()).Options[0].Action).Execute())
	for view = ok(turn.Execute()); view.Status != "finished"; view = ok(turn.Execute()) {
		ok(act.Action(view.LegalActions[0]).Execute())
	}

	record := sheepshead.AnyRecord{Record: ok(api.ReplaysAPI.GetRecord(ctx, id, 1).Execute())}
	check(len(ok(api.ReplaysAPI.ReplayRecord(ctx).AnyRecord(record).Execute()).Frames) > 0)
	ok(api.AnalysisAPI.ReviewRecord(ctx).AnyRecord(record).Wait(30).Execute())
	check(strings.Contains(ok(api.ScoresAPI.GetScoreSheetCsv(ctx, id).Execute()), "Ann"))
	ok(api.DisputesAPI.CreateDispute(ctx, id, 1).DisputeRequest(sheepshead.DisputeRequest{Reason: "A renege?"}).Execute())
	ok(api.DisputesAPI.CreateRuling(ctx, id, 1).RulingRequest(sheepshead.RulingRequest{Ruling: "stand"}).Execute())
	for _, event := range ok(api.EventsAPI.ListEvents(ctx, id).Execute()).Events {
		check(event.GetActualInstance() != nil)
	}

	rules := &sheepshead.AnyRules{Rules: &view.Rules}
	again := ok(api.TablesAPI.CreateTable(ctx).NewTable(sheepshead.NewTable{Rules: rules}).Execute())
	check(reflect.DeepEqual(again.Rules, view.Rules))
	night := sheepshead.NewTournament{Rules: rules, Rounds: 1, HandCount: 5}
	check(reflect.DeepEqual(ok(api.TournamentsAPI.CreateTournament(ctx).NewTournament(night).Execute()).Rules, view.Rules))
	check(len(ok(api.RulesAPI.GetRules(ctx).Execute()).Presets) > 0)
	ok(api.TablesAPI.EndTable(ctx, again.Id).EndRequest(sheepshead.EndRequest{}).Execute())

	ok(api.ProfilesAPI.GetPlayer(ctx, ann.Id).Execute())
	_, err = api.ProfilesAPI.EraseMe(ctx).Execute()
	check(err == nil)
}
