from otter.test_files import test_case

OK_FORMAT = False

name = "placebo_falls"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_placebo_falls(env):
    from regression_labs.checks import Mistake, Simulation
    fall = 11.54
    question = Simulation('placebo_falls', 300, mistakes=[Mistake('no noise between the readings', 'Every trial has a fall of 0.', 'Are the two readings the same? Each needs its own call of `np.random.normal`.', when=lambda falls: abs(falls).max() < 1e-09), Mistake('repeats one trial', 'The 300 results are copies of the same few numbers, or of one.', 'Each trial needs new draws: draw inside the function, call it 300 times, and keep the seed outside it.', when=lambda falls: len(set(falls.tolist())) < 10), Mistake('sign flipped', 'On average your high group rises, by about as much as it should fall.', 'A fall is the first reading minus the second, and the first reading chooses the group.', when=lambda falls: abs(falls.mean() + fall) < 1), Mistake('no regression effect', 'Your falls average about 0, so this simulation shows no regression effect.', 'Keep only the people whose first reading, not true pressure, is 160 or more. Build both readings from the true pressures, with 500 new noise values each.', when=lambda falls: abs(falls.mean()) < max(0.5, falls.std() / 4)), Mistake('gives readings', 'Your results average over 100 mmHg: the size of a reading, not of a fall.', "Subtract each person's second reading from their first.", when=lambda falls: 100 < falls.mean() < 200), Mistake('readings unrelated', 'Your high group falls by over 30 mmHg, which is about the whole way back to the average.', 'That happens when the readings are unrelated. Build both from one array of true pressures, and check the SDs.', when=lambda falls: 30 < falls.mean() < 42), Mistake('another model', 'The average of your results is not one that this model gives.', "Check the numbers: true pressures have mean 130 and SD 15, noise has mean 0 and SD 10, and the cut-off is 160. Return the mean of the high group's falls.", when=lambda falls: abs(falls.mean() - fall) >= 1), Mistake('varies too little', 'Your falls have the right average, but vary too little from trial to trial.', 'Does the second reading have noise too? Does a trial have 500 people?', when=lambda falls: falls.std() < 2.12), Mistake('varies too much', 'Your falls have the right average, but vary too much from trial to trial.', 'Does a trial have 500 people, each with noise of their own? Is each result the average of a whole high group?', when=lambda falls: falls.std() > 3.5)])
    question.check(env)

