package resume_test

import (
	"fmt"
	"strings"
	"testing"

	"skillcube/internal/resume"
)

// formatJobs formats each job as "title @ employer start~end".
func formatJobs(d *resume.Document) string {
	var out []string
	for _, w := range d.Resume().Work {
		out = append(out, fmt.Sprintf("%s @ %s %s~%s", w.Position, w.Name, w.StartDate, w.EndDate))
	}
	return strings.Join(out, "; ")
}

func TestTitleEmployerAndDatesAreReadInAnyOrder(t *testing.T) {
	type job struct{ title, employer, dates string }
	pairs := [][2]job{
		{{"Senior Data Analyst", "Harlow & Finch", "Mar 2021 – Present"}, {"Analyst", "Veltrix", "Jun 2017 – Feb 2021"}},
		{{"Staff Nurse", "St Mary's Hospital", "03/2021 - Present"}, {"Healthcare Assistant", "Oakdene Care Home", "06/2017 - 02/2021"}},
		{{"Head of Finance", "Tidewater Foods Pvt. Ltd.", "March 2021 to date"}, {"Accounts Executive", "Baker Ridley", "June 2017 to February 2021"}},
		{{"Sous Chef", "The Copper Kettle", "2021.03~now"}, {"Line Cook", "Blue Door Diner", "2017.06~2021.02"}},
	}
	layouts := []string{
		"T\nE\nD", "E\nT\nD", "D\nT\nE", "D\nE\nT", "T\nD\nE", "E\nD\nT", "T\tD\nE", "E\tD\nT", "T\nE\tD", "E\nT\tD",
		"T, E\tD", "E, T\tD", "T | E | D", "E | T | D", "D | T | E", "D\tT, E", "T at E (D)", "T @ E\nD", "E — T\nD", "T - E - D", "E: T (D)",
		"T\tD\nE\tLeeds, UK", "E\tDayton, OH\nT\tD", "T\nE, Dayton, OH\nD", "T\nE · Full-time\nD · 3 yrs 2 mos\nPune, Maharashtra, India",
		"Company: E\nDesignation: T\nDuration: D", "Worked as T at E from D.", "**T**, E, D", "T\nE | Remote | D", "E, Pune\tD\nT",
	}
	for _, pair := range pairs {
		expected := fmt.Sprintf("%s @ %s 2021-03~; %s @ %s 2017-06~2021-02", pair[0].title, pair[0].employer, pair[1].title, pair[1].employer)
		for _, layout := range layouts {
			for _, body := range []string{"• Cut waiting times by a third.\n• Trained six new starters\n", "Ran the weekly review and kept the books in order.\n\n", "\n"} {
				text := "Ana Ruiz\nana@example.org\n\nExperience\n"
				for _, j := range pair {
					filled := layout
					for _, slot := range []struct{ letter, value string }{{"T", "\x01"}, {"E", "\x02"}, {"D", "\x03"}} {
						filled = replaceWord(filled, slot.letter, slot.value)
					}
					text += strings.NewReplacer("\x01", j.title, "\x02", j.employer, "\x03", j.dates).Replace(filled) + "\n" + body
				}
				if got := formatJobs(resume.Parse(text)); got != expected {
					t.Errorf("%q with body %.9q:\n got %s\nexpected %s", layout, body, got, expected)
				}
			}
		}
	}
}

// replaceWord replaces a capital letter where no lower-case letter follows it.
func replaceWord(text, letter, with string) string {
	for i := range len(text) {
		if text[i:i+1] == letter && (i+1 == len(text) || text[i+1] < 'a') {
			text = text[:i] + with + text[i+1:]
		}
	}
	return text
}

func TestJobsAreSplitCorrectly(t *testing.T) {
	for text, expected := range map[string]string{
		"Veltrix\t2015 – 2022\nSenior Buyer\t2019 – 2022\n• Led tenders.\nBuyer\t2015 – 2019\n• Ran orders.":             "Senior Buyer @ Veltrix 2019~2022; Buyer @ Veltrix 2015~2019",
		"Veltrix, Leeds\nSenior Buyer, 2019 – 2022\n• Led tenders.\nBuyer, 2015 – 2019\n• Ran orders.":                   "Senior Buyer @ Veltrix 2019~2022; Buyer @ Veltrix 2015~2019",
		"Veltrix\n7 years 1 month\nSenior Buyer\nMay 2019 - May 2022 (3 years)\nBuyer\nMay 2015 - May 2019 (4 years)":    "Senior Buyer @ Veltrix 2019-05~2022-05; Buyer @ Veltrix 2015-05~2019-05",
		"VELTRIX, Leeds\t2015 to 2022\nA regional firm with a few hundred staff.\nHelp Desk Analyst\n• Ran the rota.":    "Help Desk Analyst @ VELTRIX 2015~2022",
		"Buyer\nVeltrix\n▦ 2019 – 2022\tLeeds, UK\n• Ran orders.":                                                        "Buyer @ Veltrix 2019~2022",
		"S.No\tOrganization\tDesignation\tPeriod\n1\tVeltrix\tBuyer\t2019 to 2022":                                       "Buyer @ Veltrix 2019~2022",
		"Electrician\tEnnis\nWalsh & Sons\t2019 – 2022":                                                                  "Electrician @ Walsh & Sons 2019~2022",
		"Engineer II, Payments\t2020 - 2022\nWingfield Financial | Dayton, OH":                                           "Engineer II, Payments @ Wingfield Financial 2020~2022",
		"October 2011\nto\nAugust 2015\nTidewater Foods Inc. Dayton, OH Accountant\n   Prepared the monthly forecasts.":  "Accountant @ Tidewater Foods Inc. 2011-10~2015-08",
		"Claims Officer 04/2016 to 09/2016 Veltrix Ltd Responsible for making sure that each claim was paid on time.":    "Claims Officer @ Veltrix Ltd 2016-04~2016-09",
		"Organisation\tDesignation\tDuration\nVeltrix Ltd\tTest Engineer\tJan 2019 to Dec 2020":                          "Test Engineer @ Veltrix Ltd 2019-01~2020-12",
		"Buyer, Veltrix, 2019 - 2022\nAchievements:\n• Won a prize in 2020.\nClerk, Kestrel, 2015 - 2019\n• Ran orders.": "Buyer @ Veltrix 2019~2022; Clerk @ Kestrel 2015~2019",
		"Legal Assistant, Ames, Ito & Partners\n• Drafted letters.":                                                      "Legal Assistant @ Ames, Ito & Partners ~",
		"Analyst, Texas Instruments\t2019 - 2022\n• Raised sales from 2019 - 2021 by a tenth across the whole region.":   "Analyst @ Texas Instruments 2019~2022",
		"Principal Financial Group\nActuary\t2019 - 2022":                                                                "Actuary @ Principal Financial Group 2019~2022",
		"Senior Engineer, Backend\t2019 - 2022":                                                                          "Senior Engineer, Backend @  2019~2022",
	} {
		t.Run(text, func(t *testing.T) {
			if got := formatJobs(resume.Parse("Experience\n" + text)); got != expected {
				t.Errorf("%q:\n got %s\nexpected %s", text, got, expected)
			}
		})
	}
}

func TestDatesAreReadInEveryFormat(t *testing.T) {
	today := resume.MonthOf(2024, 12)
	for dates, expected := range map[string]string{
		"04/2017 – 09/2020":             "2017-04~2020-09 42",
		"Sept '19 – till date":          "2019-09~ 64",
		"2015.06~2016.01":               "2015-06~2016-01 8",
		"2015-06 - 2016-01":             "2015-06~2016-01 8",
		"Summer 2018":                   "2018-06~2018-08 3",
		"Since 2021":                    "2021~ 48",
		"2012-2016":                     "2012~2016 48",
		"2008-09":                       "2008~2009 12",
		"May - Aug 2020":                "2020-05~2020-08 4",
		"Nov - Feb 2020":                "2019-11~2020-02 4",
		"Jan-19 to Mar-20":              "2019-01~2020-03 15",
		"JAN2019—MAR2020":               "2019-01~2020-03 15",
		"03/19 - 05/20":                 "2019-03~2020-05 15",
		"15/03/2019 to 02/05/2020":      "2019-03~2020-05 15",
		"03/15/2019 to 05/02/2020":      "2019-03~2020-05 15",
		"1st March 2019 - May 2, 2020":  "2019-03~2020-05 15",
		"March, 2024 onwards":           "2024-03~ 10",
		"Mar 2024 –":                    "2024-03~ 10",
		"from June 2024 until Dec 2030": "2024-06~2030-12 7",
	} {
		t.Run(dates, func(t *testing.T) {
			d := resume.Parse("Experience\nBuyer, Veltrix\t" + dates + "\n• Ran orders.")
			if got := fmt.Sprint(formatJobs(d), " ", d.ExperienceMonths(today)); got != "Buyer @ Veltrix "+expected {
				t.Errorf("%s: got %s, expected %s", dates, got, expected)
			}
		})
	}
}

func TestOverlappingJobsCountOnceAndVolunteeringNotAtAll(t *testing.T) {
	d := resume.Parse("Experience\nBuyer, Veltrix, Jan 2018 - Dec 2019\nTutor, Kestrel, Jan 2019 - Jun 2020\nVolunteering\nCoach, Oakdene Club, 2001 - 2010")
	if got := d.ExperienceMonths(d.Latest); got != 30 || d.Latest != resume.MonthOf(2020, 6) || len(d.Jobs) != 3 {
		t.Errorf("got %d months to %d in %d jobs", got, d.Latest, len(d.Jobs))
	}
}

func TestSectionsAreFoundUnderAnyHeading(t *testing.T) {
	for _, headings := range [][3]string{
		{"EXPERIENCE\n", "E D U C A T I O N\n", "S K I L L S\n"},
		{"W O R K  E X P E R I E N C E\n", "E DUCATION\n", "TECHNICAL SKILLS\n"},
		{"Where I've Worked\n", "Where I Studied\n", "What I Know\n"},
		{"## Employment History\n", "## Academic Qualifications\n", "## Core Competencies\n"},
		{"Experience\t", "Education\t", "Skills\t"},
		{"Purchasing Experience\n", "Education & Training\n", "Skills: "},
		{"", "", ""},
	} {
		text := "Ana Ruiz\nana@example.org\n\n" + headings[0] + "Buyer, Veltrix\t2019 - 2022\n• Ran the orders for nine shops.\n\n" +
			headings[1] + "BSc Economics, University of Leeds, 2018\n\n" + headings[2] + "Excel, SAP, negotiation, forecasting\n"
		d := resume.Parse(text)
		r := d.Resume()
		if formatJobs(d) != "Buyer @ Veltrix 2019~2022" || len(r.Education) != 1 || r.Education[0].Institution != "University of Leeds" ||
			len(r.Skills) != 4 {
			t.Errorf("%q: got %+v", headings, r)
		}
	}
}

func TestJobsAreFoundInProseAndInTextWithoutLineBreaks(t *testing.T) {
	for _, text := range []string{
		"Ana Ruiz\nI worked at Veltrix as a Buyer from 2019 to 2022.\nBefore that I worked as a Clerk with Kestrel from 2015 to 2019.",
		"Ana Ruiz     Experience     Buyer   2019   to   2022   Veltrix     Ran the orders for nine shops and cut the waste by a fifth.     " +
			"Clerk   2015   to   2019   Kestrel     Kept the books.     Skills     Excel",
	} {
		if got := formatJobs(resume.Parse(text)); got != "Buyer @ Veltrix 2019~2022; Clerk @ Kestrel 2015~2019" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestAListItemIsNotAHeading(t *testing.T) {
	d := resume.Parse("SKILLS\nUser Experience\nTraining\nLanguages: Go, Rust\nEXPERIENCE\nBuyer, Veltrix\t2019 - 2022\nSkills: SAP\n• Ran orders.")
	var got []resume.Section
	for _, line := range d.Lines {
		if line.Role == resume.Heading {
			got = append(got, line.Section)
		}
	}
	if fmt.Sprint(got) != "[skills experience]" {
		t.Errorf("got %v", got)
	}
}

func TestNamesAreReadWholeAndNeverInvented(t *testing.T) {
	for top, expected := range map[string]string{
		"Inés Núñez":                                "Inés Núñez",
		"Siobhan O'Brien-Shah\nBuyer":               "Siobhan O'Brien-Shah",
		"Etta\netta@example.org":                    "Etta",
		"Sukarno\n+62 812 3456 7890":                "Sukarno",
		"RESUME\nRavi K. Menon":                     "Ravi K. Menon",
		"CURRICULUM VITAE\n\nName : Ravi Menon":     "Ravi Menon",
		"Resume of Ludwig van der Berg":             "Ludwig van der Berg",
		"Mary Baker | Pastry Chef":                  "Mary Baker",
		"Grace Cook\n07700 900123":                  "Grace Cook",
		"Will Green\nLeeds, UK":                     "Will Green",
		"Jo Tan, MD\nBoston, MA":                    "Jo Tan",
		"Austin Reed\nAustin, TX":                   "Austin Reed",
		"Ana Ruiz  ana@example.org  07700 900123":   "Ana Ruiz",
		"A N A  R U I Z":                            "ANA RUIZ",
		"ANA\nRUIZ\nBuyer":                          "ANA RUIZ",
		"Senior Buyer\nAna Ruiz":                    "Ana Ruiz",
		"a.r@example.org | 07700 900123\nAna Ruiz":  "Ana Ruiz",
		"Skills\nSAP\n\nAna Ruiz\nruiz@example.org": "Ana Ruiz",
		"Hello\nI’m Ana Ruiz":                       "Ana Ruiz",
		"CURRICULAM VITAE\nAna Ruiz":                "Ana Ruiz",
		"VELTRIX":                                   "",
		"SENIOR ACCOUNTANT":                         "",
		"Professional Summary":                      "",
		"Customer Service":                          "",
		"[Your Name]":                               "",
		"Dayton, OH":                                "",
	} {
		t.Run(top, func(t *testing.T) {
			if got := resume.Parse(top + "\nExperience\nBuyer, Veltrix, 2019 - 2022").Name; got != expected {
				t.Errorf("%q: got %q, expected %q", top, got, expected)
			}
		})
	}
}

func TestPhonesAreDistinguishedFromOtherNumbers(t *testing.T) {
	for line, expected := range map[string]string{
		"+91 98765 43210":                       "+91 98765 43210",
		"07700 900123":                          "07700 900123",
		"Mob: +91-9876543210 | Pune":            "+91-9876543210",
		"+44 (0)20 7946 0958":                   "+44 (0)20 7946 0958",
		"+33 6 39 98 12 34":                     "+33 6 39 98 12 34",
		"Dayton, OH 45402 (937) 555-0142":       "(937) 555-0142",
		"937.555.2019 12 Elm Street":            "937.555.2019",
		"Tel: 6555 0142":                        "6555 0142",
		"2012-2016":                             "",
		"875 (2007-2009)":                       "",
		"04.2012 - 09.2016":                     "",
		"12 Elm Street, Dayton, OH 45402-1234":  "",
		"Aadhaar No: 1234 5678 9012":            "",
		"Date of birth: 12-03-1990 | Age: 34  ": "",
	} {
		t.Run(line, func(t *testing.T) {
			if got := resume.Parse("Ana Ruiz\n" + line).Details().Phone; got != expected {
				t.Errorf("%q: got %q, expected %q", line, got, expected)
			}
		})
	}
}

func TestAnAddressIsFoundInAnySection(t *testing.T) {
	for text, expected := range map[string]resume.Location{
		"Ana Ruiz\n12 Elm Street, Dayton, OH 45402 | 937-555-0142":                         {Address: "12 Elm Street", City: "Dayton", Region: "OH", PostalCode: "45402"},
		"Ana Ruiz\n12 Elm Street\nDayton, OH 45402":                                        {Address: "12 Elm Street", City: "Dayton", Region: "OH", PostalCode: "45402"},
		"Ana Ruiz\n4 Mill Lane, Otley, LS21 3AB":                                           {Address: "4 Mill Lane", City: "Otley", PostalCode: "LS21 3AB"},
		"Ana Ruiz\n22B Baker Street, London NW1 6XE":                                       {Address: "22B Baker Street", City: "London", PostalCode: "NW1 6XE"},
		"Ana Ruiz\na@example.org · New York, NY":                                           {City: "New York", Region: "NY"},
		"Ana Ruiz\nSkills\nSAP\nPersonal Details\nAddress: Flat 4, MG Road, Pune - 411001": {Address: "Flat 4, MG Road", City: "Pune", PostalCode: "411001"},
		"Ana Ruiz\nExperience\nBuyer, Veltrix, Dayton, OH, 2019 - 2022":                    {},
	} {
		t.Run(text, func(t *testing.T) {
			if got := resume.Parse(text).Details().Location; got != expected {
				t.Errorf("%q: got %#v", text, got)
			}
		})
	}
}

func TestIndianPersonalDetailsAreReadAndExcludedFromScoring(t *testing.T) {
	d := resume.Parse("Ravi Menon\nCurrent CTC: 8.5 LPA | Expected CTC: 12 LPA | Notice Period: 30 days\nSKILLS\nJava\n" +
		"PERSONAL DETAILS\nDate of Birth : 04/07/1992\tGender : Male\nLanguages Known : English, Hindi and Tamil\n")
	r := d.Resume()
	b := r.Basics
	if got := fmt.Sprint(b.DateOfBirth, "|", b.Salary, "|", b.ExpectedSalary, "|", b.NoticePeriod, "|", len(r.Languages)); got != "1992-07-04|8.5 LPA|12 LPA|30 days|3" {
		t.Errorf("got %s", got)
	}
	for _, line := range d.Lines {
		if text := d.Span(line.Range); strings.Contains(text, "Male") && line.Role != resume.Identity {
			t.Errorf("%q has role %d", text, line.Role)
		}
	}
}

func TestDegreesHaveTheirLevelSchoolAndDates(t *testing.T) {
	for text, expected := range map[string]string{
		"University of Leeds\t2014 - 2017\nBSc (Hons) Economics\nOtley Sixth Form College\t2012 - 2014\nA Levels: Maths, History":      "bachelor University of Leeds 2014~2017; school Otley Sixth Form College 2012~2014",
		"M.Tech in Computer Science from Anna University, 2016\nB.E. (Mechanical), Kestrel College of Engineering, Pune, 2013":         "master Anna University ~2016; bachelor Kestrel College of Engineering ~2013",
		"2002\nMaster of Science : Accounting Oakmont State University - Boston, MA\n1997\nHigh School Diploma Oakmont High School":    "master Oakmont State University ~2002; school Oakmont High School ~1997",
		"Degree\tInstitute\tYear\tMarks\nMBA\tIIM Indore\t2018\t72%\n12th\tKendriya Vidyalaya\t2012\t88%\n10th\tDAV School\t2010\t91%": "master IIM Indore ~2018; school Kendriya Vidyalaya ~2012; secondary DAV School ~2010",
		"1. MSc, Chemistry from Kestrel University in 2016 with first class.\n2. Diploma from TAFE in 2012.":                           "master Kestrel University ~2016; diploma TAFE ~2012",
		"RISD\nMaster of Design, 2018\nOAKMONT STATE\nUNIVERSITY\nBFA, 2016":                                                           "master RISD ~2018; bachelor OAKMONT STATE UNIVERSITY ~2016",
		"bsc economics, university of leeds, 2018":                                              "bachelor university of leeds ~2018",
		"Caltech\nPh.D. in Physics, Expected May 2030\nGPA: 3.9":                                "doctorate Caltech ~2030-05",
		"• BA History, University of California, Berkeley (2010)":                               "bachelor University of California, Berkeley ~2010",
		"Data Analytics Immersive (2021)\nBrightpath\nWeb Design Course (2019)\nKestrel Online": " Brightpath ~2021;  Kestrel Online ~2019",
	} {
		t.Run(text, func(t *testing.T) {
			var got []string
			for _, s := range resume.Parse("Education\n" + text).Resume().Education {
				got = append(got, fmt.Sprintf("%s %s %s~%s", s.Level, s.Institution, s.StartDate, s.EndDate))
			}
			if strings.Join(got, "; ") != expected {
				t.Errorf("%q:\n got %q\nexpected %s", text, got, expected)
			}
		})
	}
}

func TestWrappedBulletsAreJoined(t *testing.T) {
	r := resume.Parse("Experience\nBuyer, Veltrix\t2019 - 2022\n• Ran the orders for nine shops in\n  Leeds and York\n• Cut the time to pay a\nsupplier by half.\nWon a prize.").Resume()
	if got := strings.Join(r.Work[0].Highlights, "|"); got != "Ran the orders for nine shops in Leeds and York|Cut the time to pay a supplier by half.|Won a prize." {
		t.Errorf("got %s", got)
	}
}

func TestOnlyEnglishIsScored(t *testing.T) {
	for text, expected := range map[string]error{
		" \n• 12\n":                      resume.ErrEmpty,
		strings.Repeat("word ", 300_000): resume.ErrTooLong,
		"Java, Kubernetes, gRPC, Kafka, Redis, Terraform, PyTorch, dbt":                                               nil,
		"José de la Peña\nBuyer, Banco de la Nación, Ciudad de México\nRan the orders for nine shops and cut costs.":  nil,
		"Experiencia\nGerente de ventas en una empresa de software, a cargo de la gestión del equipo comercial.":      resume.ErrNotEnglish,
		"Berufserfahrung\nSoftware Engineer\nEntwicklung von Diensten mit Java und Spring für die Logistik der Firma": resume.ErrNotEnglish,
		"Expérience\nChef de projet, gestion des équipes et suivi du budget pour les clients de la banque":            resume.ErrNotEnglish,
		"Опыт работы\nРазработчик Java, Spring, SQL в крупной компании":                                               resume.ErrNotEnglish,
		"工作经历\n软件工程师，负责后端服务的设计与开发，使用 Java 和 SQL":                                                                      resume.ErrNotEnglish,
		"Työkokemus\nMyyntipäällikkö, vastasin myynnistä ja tiimin kehittämisestä sekä asiakkuuksista":                resume.ErrNotEnglish,
		"Kinh nghiệm làm việc\nQuản lý dự án phần mềm cho khách hàng lớn":                                             resume.ErrNotEnglish,
	} {
		t.Run(text, func(t *testing.T) {
			if got := resume.Parse(text).Err(); got != expected { //nolint:errorlint // it is returned bare
				t.Errorf("%.60q: got %v, expected %v", text, got, expected)
			}
		})
	}
}
